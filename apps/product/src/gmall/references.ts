/** How catalogue rows refer to each other, in gmall's tables and ours. */
import type { GmallTable } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { WATCHED_TABLES } from '../capture/dirty';
import type { Changed } from '../outbox/catalogue-writer';
import type { Columns } from '../storage/bulk-statements';

const REFERS_TO: Partial<Record<string, GmallTable>> = {
  tm_id: 'base_trademark',
  category1_id: 'base_category1',
  category2_id: 'base_category2',
  category3_id: 'base_category3',
  attr_id: 'base_attr_info',
  value_id: 'base_attr_value',
  base_sale_attr_id: 'base_sale_attr',
  spu_id: 'spu_info',
  spu_img_id: 'spu_image',
  sale_attr_value_id: 'spu_sale_attr_value',
};

export function tableReferredTo(row: Columns, column: string): GmallTable | undefined {
  if (row[column] == null) return undefined;
  return column === 'category_id'
    ? (`base_category${Number(row['category_level'])}` as GmallTable)
    : REFERS_TO[column];
}

/** The ids that these rows refer to and that do not exist, by table. */
export async function findMissing(
  sql: Sql,
  rows: readonly Columns[],
): Promise<Map<GmallTable, Set<unknown>>> {
  const missing = new Map<GmallTable, Set<unknown>>();
  for (const row of rows) {
    for (const column of Object.keys(row)) {
      const table = tableReferredTo(row, column);
      if (table) missing.set(table, (missing.get(table) ?? new Set()).add(row[column]));
    }
  }
  for (const [table, ids] of missing) {
    for (const { id } of await sql.rowsIn<{ id: number }>(`SELECT id FROM ${table} WHERE id IN (?)`, [
      ...ids,
    ]))
      ids.delete(id);
  }
  return missing;
}

export function dangles(
  missing: ReadonlyMap<GmallTable, ReadonlySet<unknown>>,
  row: Columns,
  column: string,
): boolean {
  const table = tableReferredTo(row, column);
  return table !== undefined && missing.get(table)?.has(row[column]) === true;
}

/** Marks the goods that show this row as changed. */
export function noteChanged(changed: Changed, table: string, row: Columns): void {
  for (const [column, kind] of Object.entries(WATCHED_TABLES[table] ?? {})) {
    const id = Number(row[column]);
    if (kind === 'sku' || kind === 'spu') changed[`${kind}Ids`].add(id);
    else changed.parents.add(kind, id);
  }
}
