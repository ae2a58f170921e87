import { Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { FileOptions } from '../open-catalogue';
import { excerpt, inColumn, toText } from '../rows/cells';
import { columnInMap, formatColumnMap, parseColumnMap, type ColumnMap } from '../rows/column-map';
import { matchHeader, normalizeHeader, NOT_SELLING_PRICE } from '../rows/headers';
import { toPrice } from '../rows/numbers';
import { unescapeCell } from '../rows/spreadsheet-escaping';
import { PRICE } from '../rows/unknown-columns';
import type { SheetRecord } from '../sheet/table';
import type { HeaderRules } from '../table/find-header';
import { openTable, type ReadBytes } from '../table/open-table';
import { rethrowFor, UnreadableFileError } from '../unreadable-file-error';
import { Warnings } from '../warnings';
import { isPlainPriceHeader, isSalePriceHeader } from './price-headers';
import {
  findMappedColumn,
  findSkuColumn,
  FIRST_COLUMN,
  readSku,
  readSkuRows,
  type SheetSku,
  type SkuSheet,
} from './sku-sheet';

/** The price is in currency units. */
export type SheetPrice = SheetSku & { price: number };

/** Reads the prices of a schedule from a sheet of SKUs and prices. A row with an empty price is left out. */
export function readPriceSheet(
  readBytes: ReadBytes,
  options: FileOptions = {},
): Promise<SkuSheet<SheetPrice>> {
  return readPrices(readBytes, options).catch(rethrowFor(options));
}

async function readPrices(readBytes: ReadBytes, options: FileOptions): Promise<SkuSheet<SheetPrice>> {
  const warnings = new Warnings(options);
  const map = parseColumnMap(options.map ?? '');
  const table = await openTable(readBytes, { ...options, rules: headerRules(map) }, warnings);
  const skuColumn = findSkuColumn(table.header.cells, map) ?? FIRST_COLUMN;
  const priceIndex = choosePriceColumn(table.header, map, warnings);

  const firstLines = new Map<string | number | undefined, number>();
  const { rows, refused } = await readSkuRows(
    table,
    options,
    (record): SheetPrice | Rejection | undefined => {
      const cell = toText(unescapeCell(record.cells[priceIndex] ?? ''));
      if (cell === '') {
        warnings.add(problem('sheet.emptyPrice', {}), record.line);
        return undefined;
      }
      const sku = readSku(record, skuColumn);
      if (sku instanceof Rejection) return sku;
      const firstLine = firstLines.get(sku.skuCode ?? sku.id);
      if (firstLine !== undefined) return new Rejection(problem('sheet.repeatedSku', { firstLine }));
      firstLines.set(sku.skuCode ?? sku.id, record.line);
      const price = toPrice(cell, table.delimiter === ';');
      if (price instanceof Rejection) return new Rejection(inColumn('price', price));
      return price === 0 ? new Rejection(problem('cell.notAboveZero', {}, 'price')) : { ...sku, price };
    },
  );
  if (rows.length + refused.length === 0) {
    throw new UnreadableFileError(problem('sheet.noPrices', { number: priceIndex + 1 }));
  }
  return { rows, refused, ...warnings.report() };
}

/** Returns the `items` of a request that creates or changes a schedule. */
export const toScheduleItems = (rows: readonly SheetPrice[]): Omit<SheetPrice, 'line'>[] =>
  rows.map(({ line, ...item }) => item);

/** Rewrites the shop's rejection of those items, which counts them from 0, to name the sheet's lines. */
export function withSheetLines(message: string, rows: readonly SheetSku[]): string {
  return message.replace(/\b(?:items|setItems)\[(\d+)\](\.?)/g, (found, index: string, dot: string) => {
    const line = rows[Number(index)]?.line;
    return line === undefined ? found : `line ${line}${dot && ', '}`;
  });
}

function headerRules(map: ColumnMap): HeaderRules {
  const isPrice = (cell: string): boolean => typeof toPrice(toText(cell), false) === 'number';
  return {
    scoreOf(cells) {
      const prices = findPriceColumns(cells, map);
      // A column's number fits any line, but only a header has no amount there.
      const isHeader = prices.length > 0 && !prices.some((index) => isPrice(cells[index] ?? ''));
      return isHeader && cells.length > 1 && findSkuColumn(cells, map) ? cells.length : 0;
    },
    blankHeader(records) {
      const first = records[0]?.cells ?? [];
      const cells = first.map(() => '');
      const isCodeAndPrice = map.size === 0 && first.length === 2 && isPrice(first[1] ?? '');
      if (isCodeAndPrice || (findSkuColumn(cells, map) && findPriceColumns(cells, map).length > 0))
        return { line: 0, cells };
      throw new UnreadableFileError(problem('sheet.noHeader', { needsPrices: true }));
    },
  };
}

/** Returns the columns that may hold what shoppers pay. */
function findPriceColumns(cells: readonly string[], map: ColumnMap): number[] {
  const mapped = findMappedColumn(cells, map, 'price');
  if (mapped !== undefined) return mapped < 0 ? [] : [mapped];
  return cells.flatMap((cell, index) => {
    const name = normalizeHeader(cell);
    return PRICE.test(name) && !NOT_SELLING_PRICE.test(name) && matchHeader(cell)?.target !== 'listPrice'
      ? index
      : [];
  });
}

/** A campaign's sheet often shows the regular price too. Any other doubt is the user's to settle, since it is money. */
function choosePriceColumn({ line, cells }: SheetRecord, map: ColumnMap, warnings: Warnings): number {
  const candidates = findPriceColumns(cells, map);
  const [first = 1] = candidates;
  if (map.has('price') || candidates.length === 0) return first;
  const headerAt = (index: number): string => toText(cells[index] ?? '');
  const salePrices = candidates.filter((index) => isSalePriceHeader(headerAt(index)));
  if (candidates.length === 1 && (salePrices.length === 1 || isPlainPriceHeader(headerAt(first))))
    return first;
  const salePrice = salePrices.at(-1);
  if (salePrice !== undefined && salePrices.length === 1) {
    warnings.add(problem('sheet.priceColumnChosen', { header: excerpt(headerAt(salePrice)) }), line);
    return salePrice;
  }

  // The console fills in the suggestion, so it must not name a column that may be a discount or a fee.
  const suggested = salePrice === undefined ? '?' : columnInMap(headerAt(salePrice), salePrice);
  const suggestion = formatColumnMap(new Map(map).set('price', suggested));
  const headers = candidates.map((index) => excerpt(headerAt(index)));
  throw new UnreadableFileError(problem('sheet.unclearPrice', { headers, map: suggestion }));
}
