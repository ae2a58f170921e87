/** What the sheets that name stored SKUs have in common: a price sheet, and a list of codes. */
import { MAX_BULK_SKUS, Rejection, toRejectedRow, type RejectedRow } from '@huojia/contracts';
import { problem, type Audience } from '@huojia/messages';
import { isEqual } from 'es-toolkit';
import { excerpt, toCode } from '../rows/cells';
import type { ColumnMap } from '../rows/column-map';
import { isSameHeader, matchHeader, normalizeHeader } from '../rows/headers';
import { isRoundedCode, TOTALS } from '../rows/spreadsheet-escaping';
import { isNonEmpty, type SheetRecord, type Table } from '../sheet/table';
import { UnreadableFileError } from '../unreadable-file-error';
import type { WarningReport } from '../warnings';

/** A SKU as a row names it. Exactly one of `skuCode` and `id` is set. */
export interface SheetSku {
  line: number;
  skuCode?: string;
  id?: number;
}

export interface SkuSheet<Row> extends WarningReport {
  rows: Row[];
  refused: RejectedRow[];
}

export interface SkuColumn {
  index: number;
  holds: 'skuCode' | 'id';
}

export const FIRST_COLUMN: SkuColumn = { index: 0, holds: 'skuCode' };

/** Returns the column that the map names for a target: -1 if these cells lack it, and undefined if it names none. */
export function findMappedColumn(
  cells: readonly string[],
  map: ColumnMap,
  target: string,
): number | undefined {
  const column = map.get(target);
  if (typeof column === 'string') return cells.findIndex((cell) => isSameHeader(cell, column));
  return column === undefined ? undefined : column <= cells.length ? column - 1 : -1;
}

/** Codes are preferred, because an `ID` column beside them is often another system's. */
export function findSkuColumn(cells: readonly string[], map: ColumnMap): SkuColumn | undefined {
  const mapped = findMappedColumn(cells, map, 'sku');
  if (mapped !== undefined) return mapped < 0 ? undefined : { index: mapped, holds: 'skuCode' };
  const ranks = cells.map((cell) => {
    const match = matchHeader(cell);
    return match?.target === 'sku' ? match.rank : Infinity;
  });
  const bestRank = ranks.reduce((best, rank) => Math.min(best, rank), Infinity);
  if (bestRank < Infinity) return { index: ranks.indexOf(bestRank), holds: 'skuCode' };
  const index = cells.findIndex((cell) => /^(sku)?id$/.test(normalizeHeader(cell)));
  return index < 0 ? undefined : { index, holds: 'id' };
}

export function readSku({ line, cells }: SheetRecord, { index, holds }: SkuColumn): SheetSku | Rejection {
  const text = toCode(cells[index] ?? '');
  const column = holds === 'id' ? 'id' : 'sku';
  if (text === '') return new Rejection(problem('sheet.emptySku', {}, column));
  if (isRoundedCode(text)) return new Rejection(problem('cell.roundedCode', { cell: excerpt(text) }, column));
  if (holds === 'skuCode') return { line, skuCode: text };
  return /^[1-9]\d{0,14}$/.test(text)
    ? { line, id: Number(text) }
    : new Rejection(problem('sheet.notId', { cell: excerpt(text) }, column));
}

/** @param readRow returns undefined for a row that is to be skipped */
export async function readSkuRows<Row>(
  table: Table,
  audience: Audience,
  readRow: (record: SheetRecord) => Row | Rejection | undefined,
): Promise<Pick<SkuSheet<Row>, 'rows' | 'refused'>> {
  const rows: Row[] = [];
  const refused: RejectedRow[] = [];
  const width = table.header.cells.length;
  for await (const records of table.records()) {
    for (const record of records.filter(isNonEmpty)) {
      const { line, cells } = record;
      if (isEqual(cells, table.header.cells) || TOTALS.test(cells[0]?.trim() ?? '')) continue;
      // An unquoted price of 2,499.00 would otherwise be read as 2.
      const row =
        table.delimiter && cells.length > width
          ? new Rejection(
              problem('row.tooManyCells', { cells: cells.length, width, delimiter: table.delimiter }),
            )
          : readRow(record);
      if (row instanceof Rejection) refused.push(toRejectedRow(line, row.problems, audience));
      else if (row !== undefined) rows.push(row);
    }
    if (rows.length + refused.length > MAX_BULK_SKUS)
      throw new UnreadableFileError(problem('sheet.tooManySkus', { max: MAX_BULK_SKUS }));
  }
  return { rows, refused };
}
