import type { ParamsOf } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { NamedRow } from '../../database/row';

type Kind = ParamsOf<'goods.inUse'>['kind'];

/** The rows of one kind that refer to a given row. */
interface ReferrerGroup {
  kind: Kind;
  rows: NamedRow[];
}

/** The kind of the referring rows, and a query for their `id` and `name`. */
type ReferrerQuery = readonly [kind: Kind, query: string];

const skus = (condition: string): ReferrerQuery => [
  'sku',
  `SELECT k.id, k.sku_name AS name FROM sku_info k WHERE ${condition}`,
];
const spus = (condition: string): ReferrerQuery => [
  'spu',
  `SELECT id, spu_name AS name FROM spu_info WHERE ${condition}`,
];
const skusLinkedBy = (links: string, condition: string): ReferrerQuery => [
  'sku',
  `SELECT STRAIGHT_JOIN k.id, k.sku_name AS name FROM ${links} JOIN sku_info k ON k.id = s.sku_id WHERE ${condition}`,
];
const attributes = (level: number): ReferrerQuery => [
  'attribute',
  `SELECT id, attr_name AS name FROM base_attr_info WHERE category_level = ${level} AND category_id = ?`,
];
const subcategories = (level: number): ReferrerQuery => [
  'category',
  `SELECT id, name FROM base_category${level + 1} WHERE category${level}_id = ?`,
];

const REFERRER_QUERIES = {
  base_category1: [subcategories(1), attributes(1)],
  base_category2: [subcategories(2), attributes(2)],
  base_category3: [skus('category3_id = ?'), spus('category3_id = ?'), attributes(3)],
  base_trademark: [skus('tm_id = ?'), spus('tm_id = ?')],
  base_attr_info: [skusLinkedBy('sku_attr_value s', 's.attr_id = ?')],
  base_attr_value: [
    skusLinkedBy(
      'base_attr_value v JOIN sku_attr_value s ON s.attr_id = v.attr_id AND s.value_id = v.id',
      'v.id = ?',
    ),
  ],
  base_sale_attr: [spus('id IN (SELECT spu_id FROM spu_sale_attr WHERE base_sale_attr_id = ?)')],
  spu_info: [skus('spu_id = ?')],
  spu_sale_attr_value: [
    skusLinkedBy(
      'spu_sale_attr_value v JOIN sku_sale_attr_value s ON s.spu_id = v.spu_id AND s.sale_attr_value_id = v.id',
      'v.id = ?',
    ),
  ],
} satisfies Record<string, readonly ReferrerQuery[]>;
export type ReferencedTable = keyof typeof REFERRER_QUERIES;

export const REFERENCED_TABLES: Record<ReferencedTable, { kind: Kind; nameColumn: string }> = {
  base_category1: { kind: 'category', nameColumn: 'name' },
  base_category2: { kind: 'category', nameColumn: 'name' },
  base_category3: { kind: 'category', nameColumn: 'name' },
  base_trademark: { kind: 'brand', nameColumn: 'tm_name' },
  base_attr_info: { kind: 'attribute', nameColumn: 'attr_name' },
  base_attr_value: { kind: 'value', nameColumn: 'value_name' },
  base_sale_attr: { kind: 'attribute', nameColumn: 'name' },
  spu_info: { kind: 'spu', nameColumn: 'spu_name' },
  spu_sale_attr_value: { kind: 'value', nameColumn: 'sale_attr_value_name' },
};

/** The tables whose rows are deleted with their owner, in an order that the foreign keys allow. */
const PARTS: Partial<Record<ReferencedTable, { column: string; tables: readonly string[] }>> = {
  base_attr_info: { column: 'attr_id', tables: ['base_attr_value'] },
  spu_info: { column: 'spu_id', tables: ['spu_sale_attr_value', 'spu_sale_attr', 'spu_poster', 'spu_image'] },
};

/** Finds the rows that refer to a brand, category, attribute, value or SPU. */
@Injectable()
export class UsageRepository {
  /** Returns only the groups that are not empty, each with at most `limit` rows. */
  async findReferrers(sql: Sql, table: ReferencedTable, id: number, limit: number): Promise<ReferrerGroup[]> {
    const groups: ReferrerGroup[] = [];
    for (const [kind, query] of REFERRER_QUERIES[table]) {
      const rows = await sql.rows<NamedRow>(`${query} LIMIT ?`, [id, limit]);
      if (rows.length > 0) groups.push({ kind, rows });
    }
    return groups;
  }

  lockRow(sql: Sql, table: ReferencedTable, id: number): Promise<NamedRow | undefined> {
    const { nameColumn } = REFERENCED_TABLES[table];
    return sql.first('SELECT id, ?? AS name FROM ?? WHERE id = ? FOR UPDATE', [nameColumn, table, id]);
  }

  async deleteWithParts(sql: Sql, table: ReferencedTable, id: number): Promise<void> {
    const { column = '', tables = [] } = PARTS[table] ?? {};
    for (const part of tables) await sql.execute('DELETE FROM ?? WHERE ?? = ?', [part, column, id]);
    await sql.execute('DELETE FROM ?? WHERE id = ?', [table, id]);
  }
}
