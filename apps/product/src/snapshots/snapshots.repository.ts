import {
  MAX_BATCH_SKUS,
  type SearchAttr,
  type SkuId,
  type SkuRevision,
  type SkuSnapshot,
} from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import { CATEGORY_PATH_COLUMNS } from '../categories/categories.repository';
import { toSnapshot, type SnapshotRow } from './to-snapshot';

/** Ids travel as JSON numbers, which are exact only up to here. */
const MAX_ID = Number.MAX_SAFE_INTEGER;
const MAX_OUT_OF_RANGE = 100_000;

/** For `sku_info k`. Plain SQL may store MySQL's zero date, for which MariaDB has no timestamp. */
const REVISION_COLUMN = 'CAST(COALESCE(UNIX_TIMESTAMP(k.update_time), 0) * 1000000 AS SIGNED) AS revision';

export function readRevisions(sql: Sql, skuIds: readonly SkuId[]): Promise<SkuRevision[]> {
  return sql.rowsIn(`SELECT k.id, ${REVISION_COLUMN} FROM sku_info k WHERE k.id IN (?)`, skuIds);
}

@Injectable()
export class SnapshotsRepository {
  constructor(private readonly database: Database) {}

  /** Always a new snapshot on the primary: the index converges only if this sees every earlier commit. */
  read(skuIds: readonly SkuId[]): Promise<SkuSnapshot[]> {
    return this.database.snapshot(async (sql) => {
      // Every SKU has a category. With an inner join, MariaDB starts from the categories and scans all goods.
      const skus = await sql.rowsIn<SnapshotRow>(
        `SELECT k.id, ${REVISION_COLUMN}, k.is_sale AS isSale, k.spu_id AS spuId, k.sku_code AS skuCode,
           k.sku_name AS title, k.sku_default_img AS defaultImg, CAST(k.price * 100 AS SIGNED) AS priceCents,
           k.create_time AS createTime, k.stock, k.sale_count AS saleCount, k.comment_count AS commentCount,
           t.id AS tmId, t.tm_name AS tmName, t.logo_url AS tmLogoUrl, ${CATEGORY_PATH_COLUMNS}
         FROM sku_info k
         LEFT JOIN base_category_view c ON c.id = k.category3_id
         LEFT JOIN base_trademark t ON t.id = k.tm_id
         WHERE k.id IN (?)`,
        skuIds,
      );
      const attributes = await sql.rowsIn<SearchAttr & { skuId: SkuId }>(
        `SELECT STRAIGHT_JOIN s.sku_id AS skuId, s.attr_id AS attrId, a.attr_name AS attrName, v.value_name AS attrValue
         FROM sku_attr_value s
         JOIN base_attr_info a ON a.id = s.attr_id
         JOIN base_attr_value v ON v.id = s.value_id
         WHERE s.sku_id IN (?) ORDER BY s.sku_id, s.attr_id`,
        skuIds,
      );
      const attributesOf = groupBy(attributes, ({ skuId }) => skuId);
      return skus.map((row) =>
        toSnapshot(
          row,
          (attributesOf[row.id] ?? []).map(({ skuId, ...attribute }) => attribute),
        ),
      );
    });
  }

  async existing(skuIds: readonly SkuId[]): Promise<SkuId[]> {
    const rows = await this.database.rowsIn<{ id: SkuId }>('SELECT id FROM sku_info WHERE id IN (?)', skuIds);
    return rows.map(({ id }) => id);
  }

  async countAfter(skuId: SkuId): Promise<number> {
    const found = await this.database.first<{ count: number }>(
      'SELECT COUNT(*) AS count FROM sku_info WHERE id > ? AND id <= ?',
      [skuId, MAX_ID],
    );
    return found?.count ?? 0;
  }

  async idsAfter(skuId: SkuId): Promise<SkuId[]> {
    const rows = await this.database.rows<{ id: SkuId }>(
      'SELECT id FROM sku_info WHERE id > ? AND id <= ? ORDER BY id LIMIT ?',
      [skuId, MAX_ID, MAX_BATCH_SKUS],
    );
    return rows.map(({ id }) => id);
  }

  async outOfRangeIds(): Promise<string[]> {
    const rows = await this.database.rows<{ text: string }>(
      'SELECT CAST(id AS CHAR) AS text FROM sku_info WHERE id < 1 OR id > ? ORDER BY id LIMIT ?',
      [MAX_ID, MAX_OUT_OF_RANGE],
    );
    return rows.map(({ text }) => text);
  }
}
