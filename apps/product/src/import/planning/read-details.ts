/** The child rows of SKUs and SPUs, in a file's terms. */
import type { ImportAttribute, SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { groupBy } from 'es-toolkit';
import { JOIN_SALE_ATTR } from '../../spus/spus.repository';

export type HeldAttribute = ImportAttribute & { skuId: SkuId; linkId: number };

export const BRAND_AND_CATEGORY =
  't.tm_name AS brand, c.category1_name AS c1, c.category2_name AS c2, c.category3_name AS c3';
export const joinBrandAndCategory = (owner: string): string =>
  `JOIN base_category_view c ON c.id = ${owner}.category3_id LEFT JOIN base_trademark t ON t.id = ${owner}.tm_id`;

/** What an export calls an SPU `p` that has no code. The time keeps it from meaning another shop's SPU of that id. */
export const STAND_IN_CODE =
  "CONCAT('spu-', p.id, '-', CONV(CAST(UNIX_TIMESTAMP(p.create_time) * 1000000 AS SIGNED), 10, 36)) COLLATE utf8mb4_bin";

export function readAttributes(sql: Sql, skuIds: readonly SkuId[]): Promise<HeldAttribute[]> {
  return joinedFrom(
    sql,
    `s.id AS linkId, s.sku_id AS skuId, a.attr_name AS name, v.value_name AS value
     FROM sku_attr_value s
     JOIN base_attr_info a ON a.id = s.attr_id
     JOIN base_attr_value v ON v.id = s.value_id
     WHERE s.sku_id IN (?) ORDER BY s.id`,
    skuIds,
  );
}

export async function readOptions(
  sql: Sql,
  skuIds: readonly SkuId[],
): Promise<(id: SkuId) => ImportAttribute[]> {
  const rows = await joinedFrom<ImportAttribute & { skuId: SkuId }>(
    sql,
    `s.sku_id AS skuId, a.sale_attr_name AS name, v.sale_attr_value_name AS value
     FROM sku_sale_attr_value s JOIN spu_sale_attr_value v ON v.id = s.sale_attr_value_id ${JOIN_SALE_ATTR}
     WHERE s.sku_id IN (?) AND NOT a.is_derived ORDER BY a.id`,
    skuIds,
  );
  const bySku = groupBy(rows, ({ skuId }) => skuId);
  return (id) => bySku[id]?.map(({ name, value }) => ({ name, value })) ?? [];
}

export async function readUrls(
  sql: Sql,
  table: 'sku_image' | 'spu_image' | 'spu_poster',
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

/** Plain SQL may have left the default picture out of the gallery. */
export const withDefault = (image: string | null, images: string[]): string[] =>
  image === null || images.includes(image) ? images : [image, ...images];

/** Selects with the joins in their written order. Left to itself, MariaDB scans the goods of each category. */
export function joinedFrom<Row>(sql: Sql, query: string, values: readonly unknown[]): Promise<Row[]> {
  return sql.rowsIn(`SELECT STRAIGHT_JOIN ${query}`, values);
}
