import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { chunk, uniq } from 'es-toolkit';
import { PARENT_KINDS, type ChangeSet, type ParentKind } from '../../changes/change-set';
import { idsOf } from '../../database/row';
import type { JournalledTable, RowState } from '../journal/journal-entry';

/** A deleted row may hold a long description, and one statement must fit in a packet. */
const ROWS_PER_INSERT = 50;

const lastSkuPerCategory = (column: string): string =>
  `SELECT MAX(k.id) AS id FROM base_category_view c JOIN sku_info k ON k.category3_id = c.id
   WHERE c.${column} IN (?) GROUP BY c.id`;

const LAST_SKU_QUERIES: Record<ParentKind, string> = {
  brand: 'SELECT MAX(id) AS id FROM sku_info WHERE tm_id IN (?) GROUP BY tm_id',
  category1: lastSkuPerCategory('category1_id'),
  category2: lastSkuPerCategory('category2_id'),
  category3: lastSkuPerCategory('category3_id'),
  attribute: 'SELECT MAX(sku_id) AS id FROM sku_attr_value WHERE attr_id IN (?) GROUP BY value_id',
  value: `SELECT MAX(s.sku_id) AS id FROM base_attr_value v
    JOIN sku_attr_value s ON s.attr_id = v.attr_id AND s.value_id = v.id WHERE v.id IN (?) GROUP BY v.id`,
  gallery:
    'SELECT MAX(id) AS id FROM sku_info WHERE spu_id IN (?) AND sku_default_img IS NULL GROUP BY spu_id',
};

/** The statements of an undo. Its writes use IGNORE, because later edits may have taken a name or deleted a parent. */
@Injectable()
export class UndoRepository {
  /** Skips the rows that would break a unique or foreign key. */
  async insertWherePossible(sql: Sql, table: string, rows: readonly RowState[]): Promise<void> {
    const columns = Object.keys(rows[0] ?? {});
    for (const batch of chunk(rows, ROWS_PER_INSERT))
      await sql.execute('INSERT IGNORE INTO ?? (??) VALUES ?', [
        table,
        columns,
        batch.map((row) => columns.map((column) => row[column])),
      ]);
  }

  /** Changes nothing if that would break a unique or foreign key. */
  async updateIfPossible(sql: Sql, table: JournalledTable, id: number, fields: RowState): Promise<void> {
    const entries = Object.entries(fields);
    await sql.execute(`UPDATE IGNORE ${table} SET ${entries.map(() => '?? = ?').join()} WHERE id = ?`, [
      ...entries.flat(),
      id,
    ]);
  }

  /** Skips the rows that other rows refer to. */
  async deleteUnused(sql: Sql, table: JournalledTable, ids: readonly number[]): Promise<void> {
    // An attribute's category has no foreign key, so IGNORE does not cover it.
    const level = /^base_category(\d)$/.exec(table)?.[1];
    const hasNoAttributes = level
      ? `AND id NOT IN (SELECT category_id FROM base_attr_info WHERE category_level = ${level})`
      : '';
    await sql.execute(`DELETE IGNORE FROM ${table} WHERE id IN (?) ${hasNoAttributes}`, [ids]);
  }

  async findSpuIdsWithSkus(sql: Sql, spuIds: readonly number[]): Promise<number[]> {
    return idsOf(
      await sql.rowsIn<{ id: number }>(
        'SELECT DISTINCT spu_id AS id FROM sku_info WHERE spu_id IN (?)',
        spuIds,
      ),
    );
  }

  async findSpuIdsWithDerivedAttributes(sql: Sql, spuIds: readonly number[]): Promise<Set<number>> {
    return new Set(
      idsOf(
        await sql.rowsIn<{ id: number }>(
          'SELECT spu_id AS id FROM spu_sale_attr WHERE spu_id IN (?) AND is_derived',
          spuIds,
        ),
      ),
    );
  }

  /** Finds the sale value that now has the name of a deleted one. */
  async findSaleValueIdByName(sql: Sql, deleted: RowState): Promise<number | undefined> {
    const found = await sql.first<{ id: number }>(
      'SELECT id FROM spu_sale_attr_value WHERE spu_id = ? AND base_sale_attr_id = ? AND sale_attr_value_name = ?',
      [deleted['spu_id'], deleted['base_sale_attr_id'], deleted['sale_attr_value_name']],
    );
    return found?.id;
  }

  findAttributeLinks(
    sql: Sql,
    skuIds: readonly SkuId[],
  ): Promise<Record<'id' | 'sku_id' | 'attr_id', number>[]> {
    return sql.rowsIn('SELECT id, sku_id, attr_id FROM sku_attr_value WHERE sku_id IN (?)', skuIds);
  }

  /** Finds the SKU that each fan-out job of the changed brands, categories and attributes reaches last. */
  async findLastSkuIdsOfParents(sql: Sql, changes: ChangeSet): Promise<SkuId[]> {
    const skuIds: SkuId[] = [];
    for (const kind of PARENT_KINDS)
      skuIds.push(...idsOf(await sql.rowsIn<{ id: SkuId }>(LAST_SKU_QUERIES[kind], changes.ids(kind))));
    return uniq(skuIds);
  }
}
