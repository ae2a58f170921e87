/** Ids that were merged away. A gmall database that still has one must not undo the merge. */
import type { GmallPage, GmallRow, GmallTable } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { mapValues } from 'es-toolkit';
import { tableReferredTo } from '../gmall/references';

export interface Successors {
  isEmpty: boolean;
  of(table: GmallTable, id: unknown): number | undefined;
}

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

export async function readSuccessors(sql: Sql): Promise<Successors> {
  const merged = await sql.rows<{ name: string; id: number; targetId: number }>(
    'SELECT table_name AS name, id, target_id AS targetId FROM merged_id',
  );
  const targets = new Map(merged.map(({ name, id, targetId }) => [[name, id].join(), targetId]));
  return { isEmpty: targets.size === 0, of: (table, id) => targets.get([table, id].join()) };
}

/** Without the rows that were merged away, and with what referred to them referring to their successors. */
export function followMergedIds(successors: Successors, rows: GmallPage['rows']): GmallPage['rows'] {
  if (successors.isEmpty) return rows;
  const follow = (row: GmallRow): GmallRow =>
    mapValues(row, (value, column) => {
      const table = tableReferredTo(row, column);
      return (table && successors.of(table, value)) ?? value;
    }) as GmallRow;
  return Object.fromEntries(
    Object.entries(rows).map(([table, some]) => [
      table,
      some.filter(({ id }) => !successors.of(table as GmallTable, id)).map(follow),
    ]),
  );
}
