import type { ImportAttribute, SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy, uniq } from 'es-toolkit';
import { JOIN_SALE_ATTR } from '../../catalogue/spus/sale-attributes.repository';
import type { SpuPictureTable } from '../../catalogue/spus/spu-pictures.repository';
import { ShopIdentityEntity } from './shop-identity.entity';

/** A SKU's attribute by name, with the id of its `sku_attr_value` row. */
export type StoredAttribute = ImportAttribute & { skuId: SkuId; linkId: number };
/** The names on a category's path, as `SELECT_BRAND_AND_CATEGORY` returns them. */
export type PathColumns = Record<'c1' | 'c2' | 'c3', string>;

export const SELECT_BRAND_AND_CATEGORY =
  't.tm_name AS brand, c.category1_name AS c1, c.category2_name AS c2, c.category3_name AS c3';
export const joinBrandAndCategory = (alias: string): string =>
  `JOIN base_category_view c ON c.id = ${alias}.category3_id LEFT JOIN base_trademark t ON t.id = ${alias}.tm_id`;

/** The code that an export gives an SPU `p` that has none. The creation time keeps it from matching another shop's SPU. */
export const GENERATED_SPU_CODE =
  "CONCAT('spu-', p.id, '-', CONV(CAST(UNIX_TIMESTAMP(p.create_time) * 1000000 AS SIGNED), 10, 36)) COLLATE utf8mb4_bin";

/**
 * Batch reads of goods with names in place of ids, as a catalogue file has them. Imports and exports share them. Joins are
 * STRAIGHT_JOIN throughout, because MariaDB would otherwise scan the goods of each category.
 */
@Injectable()
export class GoodsRepository {
  findAttributes(sql: Sql, skuIds: readonly SkuId[]): Promise<StoredAttribute[]> {
    return sql.rowsIn(
      `SELECT STRAIGHT_JOIN s.id AS linkId, s.sku_id AS skuId, a.attr_name AS name, v.value_name AS value
       FROM sku_attr_value s
       JOIN base_attr_info a ON a.id = s.attr_id
       JOIN base_attr_value v ON v.id = s.value_id
       WHERE s.sku_id IN (?) ORDER BY s.id`,
      skuIds,
    );
  }

  /** Returns a lookup of each SKU's options, which are its values of the sale attributes that no import derived. */
  async findOptions(sql: Sql, skuIds: readonly SkuId[]): Promise<(id: SkuId) => ImportAttribute[]> {
    const rows = await sql.rowsIn<ImportAttribute & { skuId: SkuId }>(
      `SELECT STRAIGHT_JOIN s.sku_id AS skuId, a.sale_attr_name AS name, v.sale_attr_value_name AS value
       FROM sku_sale_attr_value s JOIN spu_sale_attr_value v ON v.id = s.sale_attr_value_id ${JOIN_SALE_ATTR}
       WHERE s.sku_id IN (?) AND NOT a.is_derived ORDER BY a.id`,
      skuIds,
    );
    const bySku = groupBy(rows, ({ skuId }) => skuId);
    return (id) => bySku[id]?.map(({ name, value }) => ({ name, value })) ?? [];
  }

  /** Returns a lookup of the picture URLs of each SKU or SPU. */
  async findUrls(
    sql: Sql,
    table: 'sku_image' | SpuPictureTable,
    ownerIds: readonly number[],
  ): Promise<(id: number) => string[]> {
    const owner = table === 'sku_image' ? 'sku_id' : 'spu_id';
    const rows = await sql.rowsIn<{ ownerId: number; url: string }>(
      `SELECT ${owner} AS ownerId, img_url AS url FROM ${table} WHERE ${owner} IN (?) ORDER BY id`,
      ownerIds,
    );
    const byOwner = groupBy(rows, ({ ownerId }) => ownerId);
    return (id) => byOwner[id]?.map(({ url }) => url) ?? [];
  }

  /** Also recognises the codes that an export has generated. */
  async findSpuIdsByCode(sql: Sql, codes: readonly string[]): Promise<Map<string, number>> {
    const generated = await sql.rowsIn<{ code: string; id: number }>(
      `SELECT ${GENERATED_SPU_CODE} AS code, p.id FROM spu_info p WHERE p.id IN (?) AND p.spu_code IS NULL`,
      codes.flatMap((code) => /^spu-(\d{1,15})-/.exec(code)?.[1] ?? []),
    );
    const stored = await sql.rowsIn<{ code: string; id: number }>(
      'SELECT spu_code AS code, id FROM spu_info WHERE spu_code IN (?)',
      codes,
    );
    return new Map(
      [...generated.filter(({ code }) => codes.includes(code)), ...stored].map(({ code, id }) => [code, id]),
    );
  }

  findSkusByCode(sql: Sql, codes: readonly string[]): Promise<{ id: SkuId; code: string }[]> {
    return sql.rowsIn('SELECT id, sku_code AS code FROM sku_info WHERE sku_code IN (?)', codes);
  }

  async findLowestSkuId(sql: Sql): Promise<SkuId | undefined> {
    return (await sql.first<{ id: SkuId }>('SELECT id FROM sku_info ORDER BY id LIMIT 1'))?.id;
  }

  async findShopId(sql: Sql): Promise<string> {
    const [identity] = await sql.repository(ShopIdentityEntity).find();
    return identity?.shop ?? '';
  }

  /** Locks the SKUs, and then their SPUs and the given ones. Single saves lock in the same order. */
  async lock(sql: Sql, skuIds: readonly SkuId[], spuIds: readonly number[]): Promise<void> {
    // Without the hint a small table is scanned, and the scan waits for rows that it does not need.
    const skus = await sql.rowsIn<{ spuId: number }>(
      'SELECT spu_id AS spuId FROM sku_info FORCE INDEX (PRIMARY) WHERE id IN (?) FOR UPDATE',
      skuIds,
    );
    await sql.rowsIn(
      'SELECT id FROM spu_info FORCE INDEX (PRIMARY) WHERE id IN (?) FOR UPDATE',
      uniq([...skus.map(({ spuId }) => spuId), ...spuIds]),
    );
  }
}
