import { stringify } from 'csv-stringify/sync';
import { escapeForCsv } from '../rows/spreadsheet-escaping';

export type Cell = string | number;

/** Without a byte order mark, Excel reads a UTF-8 file in the system's default encoding. */
export const BYTE_ORDER_MARK = '\ufeff';

export function toCsv(rows: readonly (readonly Cell[])[]): string {
  const escapedRows = rows.map((cells) =>
    cells.map((cell) => (typeof cell === 'string' ? escapeForCsv(cell) : cell)),
  );
  // In some locales a spreadsheet splits cells at semicolons or tabs. Cells that contain them are quoted, or the text
  // after one would become a new cell, or even a formula.
  return stringify(escapedRows, { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });
}

export const toCsvFile = (rows: readonly (readonly Cell[])[]): string => BYTE_ORDER_MARK + toCsv(rows);
