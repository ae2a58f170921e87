import type { Goods, Interpretation, SearchResult } from '@huojia/contracts';
import Table from 'cli-table3';
import { printable } from '../../terminal/printable';

const BRANDS_SHOWN = 8;
const BRAND_WIDTH = 18;
/** The greatest total width of the columns before the title. */
const BEFORE_TITLE = 52;
const NARROWEST_TITLE = 24;

const INTERPRETATION_NAMES: Record<Interpretation['type'], string> = {
  productType: 'product type',
  brand: 'brand',
  attribute: 'attribute',
  price: 'price',
  exclusion: 'exclusion',
};

const NO_BORDERS = Object.fromEntries(
  ['top', 'bottom', 'left', 'right', 'mid', 'middle']
    .flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`])
    .map((part) => [part, '']),
);

/** @param width the terminal's width, to which titles are truncated. If it is absent, titles are printed in full. */
export function formatResult(result: SearchResult, width?: number): string {
  return [formatUnderstanding(result), formatGoods(result, width)].filter(Boolean).join('\n\n');
}

function formatUnderstanding({ interpretation, droppedWords }: SearchResult): string {
  const understood = interpretation.map(({ type, label }) => `${label} (${INTERPRETATION_NAMES[type]})`);
  return [
    ...(understood.length > 0 ? [`Understood as: ${understood.join(', ')}`] : []),
    ...(droppedWords.length > 0 ? [`Left out: ${droppedWords.join(', ')}`] : []),
  ]
    .map((line) => printable(line))
    .join('\n');
}

function formatGoods(result: SearchResult, width: number | undefined): string {
  const { goodsList, relatedList, trademarkList, total, match } = result;
  if (goodsList.length === 0) return 'Nothing found.';
  const shown = total > goodsList.length ? `; the first ${goodsList.length}` : '';
  const brands = trademarkList
    .slice(0, BRANDS_SHOWN)
    .map(({ tmName, count }) => `${printable(tmName)} (${count})`);
  if (trademarkList.length > BRANDS_SHOWN) brands.push('…');
  return [
    match === 'exact' ? `${total} found${shown}:` : 'No exact match. The nearest goods:',
    toTable(goodsList, width),
    ...(relatedList.length > 0 ? ['Related:', toTable(relatedList, width)] : []),
    ...(brands.length > 0 ? [`Brands: ${brands.join(', ')}`] : []),
  ].join('\n\n');
}

function toTable(goods: readonly Goods[], width: number | undefined): string {
  const table = new Table({
    head: ['id', 'price', 'stock', 'brand', 'title'],
    colAligns: ['right', 'right', 'left', 'left', 'left'],
    colWidths: [
      null,
      null,
      null,
      BRAND_WIDTH,
      width ? Math.max(NARROWEST_TITLE, width - BEFORE_TITLE) : null,
    ],
    chars: NO_BORDERS,
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 2 },
  });
  for (const { id, price, inStock, tmName, title } of goods) {
    table.push([
      id,
      price.toFixed(2),
      inStock ? 'yes' : 'sold out',
      printable(tmName ?? ''),
      printable(title),
    ]);
  }
  return table.toString().replace(/ +$/gm, '');
}
