import type { RejectedRow } from '@huojia/contracts';
import { stringify } from 'csv-stringify/sync';
import { guard } from '../rows/guard';

export type Cell = string | number;

/** Without it, Excel reads UTF-8 as the system's own encoding. */
export const BYTE_ORDER_MARK = '\ufeff';

export function toCsv(rows: readonly (readonly Cell[])[]): string {
  const guarded = rows.map((cells) => cells.map((cell) => (typeof cell === 'string' ? guard(cell) : cell)));
  // A spreadsheet of another country cuts at semicolons or tabs, and would start a cell, or a formula, there.
  return stringify(guarded, { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });
}

export const toCsvFile = (rows: readonly (readonly Cell[])[]): string => BYTE_ORDER_MARK + toCsv(rows);

export function refusedRowsCsv(refused: readonly RejectedRow[]): string {
  return toCsvFile([['line', 'reason'], ...refused.map(({ line, reason }) => [line, reason])]);
}
