import { Rejection } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';

const COUNTED = 1000;
const NAMED = 3;

/** What the users are called, and a query for their `id` and `name`. */
type Use = readonly [what: string, query: string];

const skus = (condition: string): Use => [
  'SKUs',
  `SELECT k.id, k.sku_name AS name FROM sku_info k WHERE ${condition}`,
];
const spus = (condition: string): Use => [
  'SPUs',
  `SELECT id, spu_name AS name FROM spu_info WHERE ${condition}`,
];
const skusHolding = (links: string, condition: string): Use => [
  'SKUs',
  `SELECT STRAIGHT_JOIN k.id, k.sku_name AS name FROM ${links} JOIN sku_info k ON k.id = s.sku_id WHERE ${condition}`,
];
const attributes = (level: number): Use => [
  'attributes',
  `SELECT id, attr_name AS name FROM base_attr_info WHERE category_level = ${level} AND category_id = ?`,
];
const subcategories = (level: number): Use => [
  'categories',
  `SELECT id, name FROM base_category${level + 1} WHERE category${level}_id = ?`,
];

const USES = {
  base_category1: [subcategories(1), attributes(1)],
  base_category2: [subcategories(2), attributes(2)],
  base_category3: [skus('category3_id = ?'), spus('category3_id = ?'), attributes(3)],
  base_trademark: [skus('tm_id = ?'), spus('tm_id = ?')],
  base_attr_info: [skusHolding('sku_attr_value s', 's.attr_id = ?')],
  base_attr_value: [
    skusHolding(
      'base_attr_value v JOIN sku_attr_value s ON s.attr_id = v.attr_id AND s.value_id = v.id',
      'v.id = ?',
    ),
  ],
  base_sale_attr: [spus('id IN (SELECT spu_id FROM spu_sale_attr WHERE base_sale_attr_id = ?)')],
  spu_info: [skus('spu_id = ?')],
  spu_sale_attr_value: [
    skusHolding(
      'spu_sale_attr_value v JOIN sku_sale_attr_value s ON s.spu_id = v.spu_id AND s.sale_attr_value_id = v.id',
      'v.id = ?',
    ),
  ],
} satisfies Record<string, readonly Use[]>;
export type UsableTable = keyof typeof USES;

/** Rows that are part of another, and go with it. Children first. */
const PARTS: Partial<Record<UsableTable, { column: string; tables: readonly string[] }>> = {
  base_attr_info: { column: 'attr_id', tables: ['base_attr_value'] },
  spu_info: { column: 'spu_id', tables: ['spu_sale_attr_value', 'spu_sale_attr', 'spu_poster', 'spu_image'] },
};

/** Such as `is used by 2 SKUs: Red tea (id 7), Green tea (id 9)`. */
export async function whatUses(sql: Sql, table: UsableTable, id: number): Promise<string | undefined> {
  const found: string[] = [];
  for (const [what, query] of USES[table]) {
    const users = await sql.rows<{ id: number; name: string }>(`${query} LIMIT ${COUNTED + 1}`, [id]);
    if (users.length === 0) continue;
    const named = users
      .slice(0, NAMED)
      .map((user) => `${user.name} (id ${user.id})`)
      .join(', ');
    const count = users.length > COUNTED ? `over ${COUNTED}` : users.length;
    found.push(
      `${count} ${count === 1 ? what.replace(/ies$/, 'y').replace(/s$/, '') : what}: ${named}${users.length > NAMED ? '…' : ''}`,
    );
  }
  return found.length > 0 ? `is used by ${found.join('; and ')}` : undefined;
}

/** @param what as a refusal calls it */
export async function deleteUnused(
  sql: Sql,
  table: UsableTable,
  id: number,
  what: string,
): Promise<Rejection | null> {
  // Whoever is about to use it holds a shared lock on it, through the foreign key.
  if (!(await sql.first('SELECT id FROM ?? WHERE id = ? FOR UPDATE', [table, id])))
    return new Rejection(`id: there is no ${what} ${id}`);
  const use = await whatUses(sql, table, id);
  if (use) return new Rejection(`id: ${what} ${id} ${use}`);
  const parts = PARTS[table];
  for (const part of parts?.tables ?? [])
    await sql.execute('DELETE FROM ?? WHERE ?? = ?', [part, parts?.column, id]);
  await sql.execute('DELETE FROM ?? WHERE id = ?', [table, id]);
  return null;
}
