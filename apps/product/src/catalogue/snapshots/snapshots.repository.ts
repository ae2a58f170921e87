import {
  MAX_BATCH_SKUS,
  type CatalogueIds,
  type SearchAttr,
  type SkuId,
  type SkuSnapshot,
} from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { difference, groupBy, uniq } from 'es-toolkit';
import { idsOf } from '../../database/row';
import { CATEGORY_PATH_COLUMNS } from '../categories/categories.repository';
import { ScheduledPricesRepository, SELECT_PRICES } from '../prices/scheduled-prices.repository';
import { SELECT_COUNTERS } from '../skus/counter-columns';
import { SHOWN_PICTURE } from '../shown-content';
import { SELECT_REVISION } from '../skus/skus.repository';
import { toSnapshot, type SnapshotRow } from './to-snapshot';

/** Ids travel as JSON numbers, which are exact only up to here. */
const MAX_ID = Number.MAX_SAFE_INTEGER;
const MAX_OUT_OF_RANGE = 100_000;

/** The reads that build and audit the search index. The SQL is handwritten, because indexing speed depends on it. */
@Injectable()
export class SnapshotsRepository {
  constructor(
    private readonly database: Database,
    private readonly prices: ScheduledPricesRepository,
  ) {}

  /** Always reads a new snapshot on the primary, because the index converges only if this sees every earlier commit. */
  findByIds(skuIds: readonly SkuId[]): Promise<SkuSnapshot[]> {
    return this.database.snapshot(async (sql) => {
      // The category is a LEFT JOIN because, with an inner join, MariaDB starts from the categories and scans all goods.
      const skus = await sql.rowsIn<SnapshotRow>(
        `SELECT k.id, ${SELECT_REVISION}, k.is_sale AS isSale, k.spu_id AS spuId, k.sku_code AS skuCode, k.barcode,
           k.sku_name AS title, ${SHOWN_PICTURE} AS defaultImg, ${SELECT_PRICES}, k.tags,
           k.create_time AS createTime, k.stock, ${SELECT_COUNTERS},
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
         WHERE s.sku_id IN (?) ORDER BY s.sku_id, s.attr_id, s.value_id`,
        skuIds,
      );
      const attributesOf = groupBy(attributes, ({ skuId }) => skuId);
      const scheduled = await this.prices.findInForce(sql, skuIds);
      return skus.map((row) =>
        toSnapshot(
          row,
          (attributesOf[row.id] ?? []).map(({ skuId, ...attribute }) => attribute),
          scheduled.get(row.id),
        ),
      );
    });
  }

  async findExistingIds(skuIds: readonly SkuId[]): Promise<SkuId[]> {
    const rows = await this.database.rowsIn<{ id: SkuId }>('SELECT id FROM sku_info WHERE id IN (?)', skuIds);
    return idsOf(rows);
  }

  async findUnknownIds(ids: CatalogueIds): Promise<CatalogueIds> {
    const unknownIn = async (table: string, wanted: number[]): Promise<number[]> => {
      const rows = await this.database.rowsIn<{ id: number }>(
        `SELECT id FROM ${table} WHERE id IN (?)`,
        wanted,
      );
      return difference(uniq(wanted), idsOf(rows));
    };
    return {
      skuId: await unknownIn('sku_info', ids.skuId),
      spuId: await unknownIn('spu_info', ids.spuId),
      tmId: await unknownIn('base_trademark', ids.tmId),
      attrId: await unknownIn('base_attr_info', ids.attrId),
      category1Id: await unknownIn('base_category1', ids.category1Id),
      category2Id: await unknownIn('base_category2', ids.category2Id),
      category3Id: await unknownIn('base_category3', ids.category3Id),
    };
  }

  async countAfter(skuId: SkuId): Promise<number> {
    const found = await this.database.first<{ count: number }>(
      'SELECT COUNT(*) AS count FROM sku_info WHERE id > ? AND id <= ?',
      [skuId, MAX_ID],
    );
    return found?.count ?? 0;
  }

  async findIdsAfter(skuId: SkuId): Promise<SkuId[]> {
    const rows = await this.database.rows<{ id: SkuId }>(
      'SELECT id FROM sku_info WHERE id > ? AND id <= ? ORDER BY id LIMIT ?',
      [skuId, MAX_ID, MAX_BATCH_SKUS],
    );
    return idsOf(rows);
  }

  async findOutOfRangeIds(): Promise<string[]> {
    const rows = await this.database.rows<{ text: string }>(
      'SELECT CAST(id AS CHAR) AS text FROM sku_info WHERE id < 1 OR id > ? ORDER BY id LIMIT ?',
      [MAX_ID, MAX_OUT_OF_RANGE],
    );
    return rows.map(({ text }) => text);
  }
}
