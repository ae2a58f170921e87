import { ExportPage, ExportSummary, MAX_ATTRIBUTE_COLUMNS, type ExportedSku } from '@huojia/model';
import { escapeCategoryName } from '../rows/cells';
import { guardInWorkbook } from '../rows/guard';
import type { Field } from '../rows/headers';
import { retryingBriefly, type Shop } from '../sending/shop';
import { BYTE_ORDER_MARK, toCsv, type Cell } from './to-csv';

export type ExportFormat = 'csv' | 'xlsx';

/** The message says why, and what to do. */
export class CannotExport extends Error {}

const EXCEL = { rows: 1_048_576, charactersPerCell: 32_767 };

const CELLS: Record<Field, (sku: ExportedSku) => Cell | null> = {
  sku: ({ sku }) => sku,
  barcode: ({ barcode }) => barcode,
  product: ({ product }) => product,
  title: ({ title }) => title,
  brand: ({ brand }) => brand,
  category: ({ category }) => category.map(escapeCategoryName).join(' > '),
  price: ({ price }) => price,
  stock: ({ stock }) => stock,
  onSale: ({ onSale }) => Number(onSale),
  saleCount: ({ saleCount }) => saleCount,
  commentCount: ({ commentCount }) => commentCount,
  weight: ({ weight }) => weight,
  image: ({ image }) => image,
  images: ({ image, images }) => (images.length === 1 && images[0] === image ? null : images.join('\n')),
  description: ({ description }) => description,
  spuName: ({ spuName }) => spuName,
  spuDescription: ({ spuDescription }) => spuDescription,
  spuImages: ({ spuImages }) => spuImages.join('\n'),
  posters: ({ posters }) => posters.join('\n'),
  brandLogo: ({ brandLogo }) => brandLogo,
};

/** The bytes of a plain catalogue file that holds every SKU, on sale or not. */
export async function* exportCatalogue(
  shop: Shop,
  format: ExportFormat,
  onProgress?: (done: number, total: number) => void,
): AsyncGenerator<Uint8Array> {
  const summary = await retryingBriefly.execute(() =>
    shop.get('/admin/product/export/summary', ExportSummary),
  );
  if (Math.max(summary.attributeNames.length, summary.optionNames.length) > MAX_ATTRIBUTE_COLUMNS) {
    throw new CannotExport(
      `The goods use more than ${MAX_ATTRIBUTE_COLUMNS} attribute names, the most that a file holds.`,
    );
  }
  const pages = pagesOf(shop, summary, onProgress);
  if (format === 'csv') {
    const encoder = new TextEncoder();
    yield encoder.encode(BYTE_ORDER_MARK);
    for await (const rows of pages) yield encoder.encode(toCsv(rows));
    return;
  }
  if (summary.skuCount >= EXCEL.rows)
    throw new CannotExport('There are more SKUs than Excel has rows. Export to CSV.');
  const { writeXlsxStream } = await import('hucre');
  const reader = writeXlsxStream(forExcel(pages), { name: 'goods', freezePane: { rows: 1 } }).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

async function* pagesOf(
  shop: Shop,
  { skuCount, attributeNames, optionNames }: ExportSummary,
  onProgress?: (done: number, total: number) => void,
): AsyncGenerator<Cell[][]> {
  yield [
    [
      ...Object.keys(CELLS),
      ...optionNames.map((name) => `option:${name}`),
      ...attributeNames.map((name) => `attr:${name}`),
    ],
  ];
  const brandsSeen = new Set<string | null>();
  const toCells = (sku: ExportedSku): Cell[] => {
    const brandLogo = brandsSeen.has(sku.brand) ? null : sku.brandLogo;
    brandsSeen.add(sku.brand);
    const row = { ...sku, brandLogo };
    const fields = Object.values(CELLS).map((cellOf) => cellOf(row) ?? '');
    return [...fields, ...inColumns(sku.options, optionNames), ...inColumns(sku.attrs, attributeNames)];
  };
  for (let [after, done] = [0, 0]; ;) {
    const path = `/admin/product/export/rows/${after}`;
    const skus = await retryingBriefly.execute(() => shop.get(path, ExportPage));
    const last = skus.at(-1);
    if (!last) return;
    yield skus.map(toCells);
    [after, done] = [last.id, done + skus.length];
    onProgress?.(done, Math.max(done, skuCount));
  }
}

function inColumns(values: ExportedSku['attrs'], names: readonly string[]): string[] {
  const cells = Array<string>(names.length).fill('');
  for (const { name, value } of values) {
    const index = names.indexOf(name);
    if (index < 0)
      throw new CannotExport(`The attribute ${name} came into use during the export. Export again.`);
    cells[index] = value;
  }
  return cells;
}

async function* forExcel(pages: AsyncIterable<Cell[][]>): AsyncGenerator<(Cell | null)[]> {
  for await (const rows of pages) {
    for (const cells of rows) {
      if (cells.some((cell) => String(cell).length > EXCEL.charactersPerCell)) {
        throw new CannotExport(
          `"${String(cells[3])}" has more text than a cell of Excel holds. Export to CSV.`,
        );
      }
      yield cells.map((cell) =>
        cell === '' ? null : typeof cell === 'string' ? escaped(guardInWorkbook(cell)) : cell,
      );
    }
  }
}

/** XML cannot hold a control character, so a workbook spells it _x000B_. The writer leaves that to its caller. */
function escaped(text: string): string {
  return text.replace(
    /_(?=x[\da-f]{4}_)|(?![\t\n\r])\p{Cc}/giu,
    (found) => `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}
