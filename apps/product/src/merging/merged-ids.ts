/** Ids that were merged away. A gmall database that still has one must not undo the merge. */
import type { GmallPage, GmallRow, GmallTable } from '@huojia/model';
import type { Sql } from '@huojia/mysql';
import { mapValues } from 'es-toolkit';

const REFERS_TO: Partial<Record<string, GmallTable>> = {
  tm_id: 'base_trademark',
  category1_id: 'base_category1',
  category2_id: 'base_category2',
  category3_id: 'base_category3',
  attr_id: 'base_attr_info',
  value_id: 'base_attr_value',
};

export async function rememberId(sql: Sql, table: GmallTable, fromId: number, intoId: number): Promise<void> {
  await sql.execute('UPDATE merged_id SET target_id = ? WHERE table_name = ? AND target_id = ?', [
    intoId,
    table,
    fromId,
  ]);
  await sql.execute('REPLACE INTO merged_id (table_name, id, target_id) VALUES (?)', [
    [table, fromId, intoId],
  ]);
}

/** Without the rows that were merged away, and with what referred to them referring to their successors. */
export async function followMergedIds(sql: Sql, rows: GmallPage['rows']): Promise<GmallPage['rows']> {
  const merged = await sql.rows<{ name: string; id: number; targetId: number }>(
    'SELECT table_name AS name, id, target_id AS targetId FROM merged_id',
  );
  if (merged.length === 0) return rows;
  const targets = new Map(merged.map(({ name, id, targetId }) => [[name, id].join(), targetId]));
  const follow = (row: GmallRow): GmallRow =>
    mapValues(row, (value, column) => {
      const table =
        column === 'category_id' ? `base_category${String(row['category_level'])}` : REFERS_TO[column];
      return targets.get([table, value].join()) ?? value;
    }) as GmallRow;
  return Object.fromEntries(
    Object.entries(rows).map(([table, some]) => [
      table,
      some.filter(({ id }) => !targets.has([table, id].join())).map(follow),
    ]),
  );
}
