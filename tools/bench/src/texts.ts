import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** The filled cells of one column of a UTF-8 CSV file. */
export function readColumn(file: string, column: string): string[] {
  // npm runs a script in the checkout, wherever it was typed.
  const path = resolve(process.env['INIT_CWD'] ?? '', file);
  const rows = parse<Partial<Record<string, string>>>(readFileSync(path), { columns: true, bom: true });
  const cells = rows.flatMap((row) => row[column] || []);
  if (cells.length === 0) throw new Error(`${file} has no column named ${column}.`);
  return cells;
}
