import type { CategoryLevel, Merge } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import type { Changed } from '../outbox/catalogue-writer';
import { findOrCreate } from '../storage/bulk-statements';
import { rememberId } from './merged-ids';

/** Gives one category's attributes to another. Namesakes become one, or shoppers would see two filters for one thing. */
export async function mergeAttributes(
  sql: Sql,
  level: CategoryLevel,
  { fromId, intoId }: Merge,
  changed: Changed,
): Promise<void> {
  const attributes = await sql.rows<{ id: number; twinId: number | null }>(
    `SELECT a.id, MIN(t.id) AS twinId FROM base_attr_info a
     LEFT JOIN base_attr_info t ON t.attr_name = a.attr_name AND t.category_level = a.category_level AND t.category_id = ?
     WHERE a.category_level = ? AND a.category_id = ? GROUP BY a.id`,
    [intoId, level, fromId],
  );
  for (const { id, twinId } of attributes) {
    if (twinId === null)
      await sql.execute('UPDATE base_attr_info SET category_id = ? WHERE id = ?', [intoId, id]);
    else await mergeAttribute(sql, id, twinId);
    changed.parents.add('attribute', twinId ?? id);
  }
}

async function mergeAttribute(sql: Sql, fromId: number, intoId: number): Promise<void> {
  const values = await sql.rows<{ id: number; name: string }>(
    'SELECT id, value_name AS name FROM base_attr_value WHERE attr_id = ?',
    [fromId],
  );
  const keyOf = (name: string): { attr_id: number; value_name: string } => ({
    attr_id: intoId,
    value_name: name,
  });
  const idOf = await findOrCreate(
    sql,
    'base_attr_value',
    values.map(({ name }) => keyOf(name)),
  );
  for (const { id, name } of values) {
    // A SKU that has both attributes keeps its value of the one that stays.
    await sql.execute(
      'UPDATE IGNORE sku_attr_value SET attr_id = ?, value_id = ? WHERE attr_id = ? AND value_id = ?',
      [intoId, idOf(keyOf(name)), fromId, id],
    );
    await rememberId(sql, 'base_attr_value', id, idOf(keyOf(name)));
  }
  for (const table of ['sku_attr_value', 'base_attr_value'])
    await sql.execute('DELETE FROM ?? WHERE attr_id = ?', [table, fromId]);
  await sql.execute('DELETE FROM base_attr_info WHERE id = ?', [fromId]);
  await rememberId(sql, 'base_attr_info', fromId, intoId);
}
