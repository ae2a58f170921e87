/** Statements for many rows at once. A batch costs the same few round trips whatever its size. */
import type { Sql } from '@huojia/platform/mysql';
import { chunk, omitBy, uniq, uniqBy } from 'es-toolkit';
import { checkNewId } from '../ids/safe-ids';

export type Columns = Readonly<Record<string, unknown>>;

/** Two lists in one condition multiply, and past its memory limit the optimiser gives up on the index. */
const MAX_LIST = 900;

/** For a value that an earlier step has put there. */
export function present<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('A save lost track of a row that it had just read or written.');
  return value;
}

/** Inserts a row for each item, and gives the items with their new ids. */
export async function insertEach<T>(
  sql: Sql,
  table: string,
  items: readonly T[],
  toRow: (item: T) => Columns,
): Promise<[item: T, id: number][]> {
  const result = await sql.insertRows(table, items.map(toRow));
  if (!result) return [];
  // One statement's ids are evenly spaced, but in a cluster not by one.
  const { step } = present(await sql.first<{ step: number }>('SELECT @@auto_increment_increment AS step'));
  return items.map((item, index) => [item, checkNewId(table, result.insertId + index * step)]);
}

/** Sets different columns in each row. */
export async function updateEach(
  sql: Sql,
  table: string,
  rows: readonly { id: number; columns: Columns }[],
): Promise<void> {
  if (rows.length === 0) return;
  const assignments = uniq(rows.flatMap(({ columns }) => Object.keys(columns))).map((column) => {
    const cases = rows
      .filter(({ columns }) => column in columns)
      .map(({ id, columns }) => [id, columns[column]]);
    return {
      text: `?? = CASE id ${'WHEN ? THEN ? '.repeat(cases.length)}ELSE ?? END, `,
      parameters: [column, ...cases.flat(), column],
    };
  });
  // Set even when no column is, since a SKU's update_time is the revision of its child rows too.
  await sql.execute(
    `UPDATE ?? SET ${assignments.map(({ text }) => text).join('')}update_time = CURRENT_TIMESTAMP(6) WHERE id IN (?)`,
    [table, ...assignments.flatMap(({ parameters }) => parameters), rows.map(({ id }) => id)],
  );
}

export async function deleteAmong(
  sql: Sql,
  table: string,
  column: string,
  ids: readonly number[],
): Promise<void> {
  if (ids.length > 0) await sql.execute('DELETE FROM ?? WHERE ?? IN (?)', [table, column, ids]);
}

/** Finds rows by a unique key, creates those that are missing, and gives a way to their ids. Hold `lockKeys`. */
export async function findOrCreate<Key extends Readonly<Record<string, string | number>>>(
  sql: Sql,
  table: string,
  keys: readonly Key[],
): Promise<(key: Key) => number> {
  const columns = Object.keys(keys[0] ?? {});
  const textOf = (row: Columns): string => JSON.stringify(columns.map((column) => row[column]));
  const wanted = uniqBy(keys, textOf);
  const ids = new Map<string, number>();
  for (const some of chunk(wanted, MAX_LIST)) {
    const found = await sql.rows<Columns & { id: number }>(
      `SELECT id, ?? FROM ?? WHERE ${columns.map(() => '?? IN (?)').join(' AND ')}`,
      [columns, table, ...columns.flatMap((column) => [column, uniq(some.map((key) => key[column]))])],
    );
    for (const row of found) ids.set(textOf(row), row.id);
  }
  const missing = wanted.filter((key) => !ids.has(textOf(key)));
  for (const [key, id] of await insertEach(sql, table, missing, (key) => key)) ids.set(textOf(key), id);
  return (key) => present(ids.get(textOf(key)));
}

/** Without the fields that a request left out. */
export const given = (columns: Columns): Columns => omitBy(columns, (value) => value === undefined);
