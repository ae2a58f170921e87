/** Goods as an export has them. Every SKU comes with its product's fields. */
import type { ExportedProduct, ExportedSku, ImportAttribute, SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { groupBy, uniq } from 'es-toolkit';
import {
  BRAND_AND_CATEGORY,
  joinBrandAndCategory,
  joinedFrom,
  readAttributes,
  readOptions,
  readUrls,
  STAND_IN_CODE,
  withDefault,
} from '../import/planning/read-details';
import { JOIN_SALE_ATTR } from '../spus/spus.repository';

interface Stored {
  spuId: number;
  /** With the id, it tells a row from one that took that id after a restore from backup. */
  createTime: number;
}
export type CurrentSku = Omit<ExportedSku, 'digests'> & Stored & { isFirst: boolean };
export type CurrentProduct = Omit<ExportedProduct, 'digests'> & Stored & { hasSkus: boolean };
export type Current = CurrentSku | CurrentProduct;

type PathColumns = Record<'c1' | 'c2' | 'c3', string>;
type SkuRow = Omit<CurrentSku, 'price' | 'weight' | 'onSale' | 'isFirst'> &
  PathColumns & { price: string; weight: string | null; onSale: 0 | 1; isFirst: 0 | 1 };
type ProductDetails = Pick<ExportedSku, 'spuDescription' | 'spuImages' | 'posters'>;

const createTimeOf = (owner: string): string =>
  `CAST(UNIX_TIMESTAMP(${owner}.create_time) * 1000000 AS SIGNED) AS createTime`;

export async function readCurrentSkus(sql: Sql, skuIds: readonly SkuId[]): Promise<CurrentSku[]> {
  const skus = await joinedFrom<SkuRow>(
    sql,
    `k.id, k.spu_id AS spuId, k.sku_code AS sku, k.barcode, k.sku_name AS title, k.price, k.stock, k.weight,
       k.sku_default_img AS image, k.sku_desc AS description, k.sale_count AS saleCount,
       k.is_sale OR (k.awaits_price AND k.price = 0) AS onSale, ${createTimeOf('k')},
       k.comment_count AS commentCount, ${BRAND_AND_CATEGORY}, t.logo_url AS brandLogo, p.spu_name AS spuName,
       COALESCE(p.spu_code, IF(
         k.sku_code IS NULL OR EXISTS (SELECT 1 FROM sku_info o WHERE o.spu_id = p.id AND o.id <> k.id),
         ${STAND_IN_CODE}, NULL)) AS product,
       NOT EXISTS (SELECT 1 FROM sku_info o WHERE o.spu_id = p.id AND o.id < k.id) AS isFirst
     FROM sku_info k JOIN spu_info p ON p.id = k.spu_id ${joinBrandAndCategory('k')}
     WHERE k.id IN (?) ORDER BY k.id`,
    skuIds,
  );
  const attributesOf = groupBy(await readAttributes(sql, skuIds), ({ skuId }) => skuId);
  const optionsOf = await readOptions(sql, skuIds);
  const imagesOf = await readUrls(sql, 'sku_image', skuIds);
  const detailsOf = await readProductDetails(sql, uniq(skus.map(({ spuId }) => spuId)));
  return skus.map(({ c1, c2, c3, ...sku }) => ({
    ...sku,
    ...detailsOf(sku.spuId),
    category: [c1, c2, c3],
    price: Number(sku.price),
    weight: sku.weight === null ? null : Number(sku.weight),
    onSale: sku.onSale === 1,
    isFirst: sku.isFirst === 1,
    images: withDefault(sku.image, imagesOf(sku.id)),
    attrs: attributesOf[sku.id]?.map(({ name, value }) => ({ name, value })) ?? [],
    options: optionsOf(sku.id),
  }));
}

export async function readCurrentProducts(sql: Sql, spuIds: readonly number[]): Promise<CurrentProduct[]> {
  const products = await joinedFrom<Omit<CurrentProduct, 'hasSkus'> & PathColumns & { hasSkus: 0 | 1 }>(
    sql,
    `p.id, p.id AS spuId, COALESCE(p.spu_code, ${STAND_IN_CODE}) AS product, p.spu_name AS spuName,
       ${BRAND_AND_CATEGORY}, t.logo_url AS brandLogo, ${createTimeOf('p')},
       EXISTS (SELECT 1 FROM sku_info k WHERE k.spu_id = p.id) AS hasSkus
     FROM spu_info p ${joinBrandAndCategory('p')} WHERE p.id IN (?) ORDER BY p.id`,
    spuIds,
  );
  const options = await joinedFrom<ImportAttribute & { spuId: number }>(
    sql,
    `v.spu_id AS spuId, a.sale_attr_name AS name, v.sale_attr_value_name AS value
     FROM spu_sale_attr_value v ${JOIN_SALE_ATTR} WHERE v.spu_id IN (?) AND NOT a.is_derived ORDER BY a.id, v.id`,
    spuIds,
  );
  const optionsOf = groupBy(options, ({ spuId }) => spuId);
  const detailsOf = await readProductDetails(sql, spuIds);
  return products.map(({ c1, c2, c3, ...product }) => ({
    ...product,
    ...detailsOf(product.id),
    category: [c1, c2, c3],
    hasSkus: product.hasSkus === 1,
    spuOptions: optionsOf[product.id]?.map(({ name, value }) => ({ name, value })) ?? [],
  }));
}

async function readProductDetails(
  sql: Sql,
  spuIds: readonly number[],
): Promise<(spuId: number) => ProductDetails> {
  const described = await sql.rowsIn<{ id: number; description: string | null }>(
    'SELECT id, description FROM spu_info WHERE id IN (?)',
    spuIds,
  );
  const descriptions = new Map(described.map(({ id, description }) => [id, description]));
  const imagesOf = await readUrls(sql, 'spu_image', spuIds);
  const postersOf = await readUrls(sql, 'spu_poster', spuIds);
  return (spuId) => ({
    spuDescription: descriptions.get(spuId) || null,
    spuImages: uniq(imagesOf(spuId)),
    posters: uniq(postersOf(spuId)),
  });
}

export async function readShopId(sql: Sql): Promise<string> {
  return (await sql.first<{ shop: string }>('SELECT shop FROM shop_identity'))?.shop ?? '';
}
