/** Making our rows equal to gmall's, by id. */
import {
  GMALL_ROWS,
  GMALL_UNIQUE_NAMES,
  withIdInName,
  type GmallRow,
  type GmallTable,
} from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { omit, sortBy, uniq, uniqBy } from 'es-toolkit';
import { deleteAmong, updateEach } from '../storage/bulk-statements';
import { isWithin, type IdRange } from './id-ranges';
import { withGmallShelfState, withOurShelfState } from './offers';

export const idsOf = (rows: readonly { id: number }[]): number[] => rows.map(({ id }) => id);

const comparedColumns = (table: GmallTable): string[] =>
  Object.keys(GMALL_ROWS[table].shape).filter((column) => column !== 'create_time');

/** DECIMAL comes as text. */
export const isSameRow = (
  table: GmallTable,
  stored: GmallRow | undefined,
  wanted: GmallRow | undefined,
): boolean =>
  stored !== undefined &&
  wanted !== undefined &&
  comparedColumns(table).every((column) =>
    typeof wanted[column] === 'number' && stored[column] !== null
      ? Number(stored[column]) === wanted[column]
      : stored[column] === wanted[column],
  );

/** In order of id, and as gmall would have them. A SKU comes with its stock. */
export async function readRows(
  sql: Sql,
  table: GmallTable,
  column: string,
  values: readonly unknown[],
  lock = '',
): Promise<GmallRow[]> {
  const columns = [...comparedColumns(table), ...(table === 'sku_info' ? ['awaits_price', 'stock'] : [])];
  const rows = await sql.rowsIn<GmallRow>(
    `SELECT ${columns.join()} FROM ${table} ${column === 'id' ? 'FORCE INDEX (PRIMARY)' : ''} WHERE ${column} IN (?) ${lock}`,
    values,
  );
  return sortBy(table === 'sku_info' ? rows.map(withGmallShelfState) : rows, ['id']);
}

/** A child row that differs is dropped and added again, which no unique key can get in the way of. */
export async function compareChildren(
  sql: Sql,
  table: GmallTable,
  owner: { column: string; ids: readonly number[] },
  wanted: readonly GmallRow[],
): Promise<{ dropped: GmallRow[]; added: GmallRow[] }> {
  const stored = uniqBy(
    [
      ...(await readRows(sql, table, owner.column, owner.ids)),
      ...(await readRows(sql, table, 'id', idsOf(wanted))),
    ],
    ({ id }) => id,
  );
  const [storedById, wantedById] = [stored, wanted].map((rows) => new Map(rows.map((row) => [row.id, row])));
  return {
    dropped: stored.filter((row) => !isSameRow(table, row, wantedById?.get(row.id))),
    added: wanted.filter((row) => !isSameRow(table, storedById?.get(row.id), row)),
  };
}

/** With whatever refers to them. A later step puts back the references that gmall still has. */
export async function dropChildren(sql: Sql, table: GmallTable, rows: readonly GmallRow[]): Promise<void> {
  if (rows.length === 0) return;
  if (table === 'spu_image')
    await sql.execute('UPDATE sku_image SET spu_img_id = NULL WHERE spu_img_id IN (?)', [idsOf(rows)]);
  if (table === 'spu_sale_attr_value') {
    await sql.execute('DELETE FROM sku_sale_attr_value WHERE spu_id IN (?) AND sale_attr_value_id IN (?)', [
      uniq(rows.map((row) => row['spu_id'])),
      idsOf(rows),
    ]);
  }
  if (table === 'spu_sale_attr') {
    const keyOf = (row: GmallRow): string => [row['spu_id'], row['base_sale_attr_id']].join();
    const keys = new Set(rows.map(keyOf));
    const values = await readRows(
      sql,
      'spu_sale_attr_value',
      'spu_id',
      uniq(rows.map((row) => row['spu_id'])),
    );
    await dropChildren(
      sql,
      'spu_sale_attr_value',
      values.filter((value) => keys.has(keyOf(value))),
    );
  }
  await deleteAmong(sql, table, 'id', idsOf(rows));
}

/**
 * A name that a row made here holds is not taken from it. One that another of gmall's rows holds is about to be
 * given up, since that row is gone or renamed: `yielding` are those.
 */
export async function settleNames(
  sql: Sql,
  table: GmallTable,
  wanted: readonly GmallRow[],
  range: IdRange | undefined,
): Promise<{ rows: GmallRow[]; yielding: GmallRow[] }> {
  const key = GMALL_UNIQUE_NAMES[table];
  if (!key) return { rows: [...wanted], yielding: [] };
  const [nameColumn] = key;
  const keyOf = (row: GmallRow): string => JSON.stringify(key.map((column) => row[column]));
  const stored = await readRows(sql, table, nameColumn, uniq(wanted.map((row) => row[nameColumn])));
  const holders = new Map(stored.map((row) => [keyOf(row), row]));
  const renamed = (row: GmallRow): GmallRow => ({
    ...row,
    [nameColumn]: withIdInName(row[nameColumn], row.id),
  });
  const yielding: GmallRow[] = [];
  const rows = wanted.map((row) => {
    const holder = holders.get(keyOf(row));
    if (!holder || holder.id === row.id) return row;
    if (!isWithin(holder.id, range)) return renamed(row);
    yielding.push(renamed(holder));
    return row;
  });
  return { rows, yielding };
}

export function updateRows(sql: Sql, table: GmallTable, rows: readonly GmallRow[]): Promise<void> {
  return updateEach(
    sql,
    table,
    rows.map((row) => ({
      id: row.id,
      columns: omit(table === 'sku_info' ? withOurShelfState(row) : row, ['id', 'create_time']),
    })),
  );
}

export async function insertRows(sql: Sql, table: GmallTable, rows: readonly GmallRow[]): Promise<void> {
  const created = (seconds: unknown): Date => (seconds ? new Date(Number(seconds) * 1000) : new Date());
  await sql.insertRows(
    table,
    table === 'sku_info'
      ? rows.map((row) => ({ ...withOurShelfState(row), create_time: created(row['create_time']) }))
      : rows,
  );
}
