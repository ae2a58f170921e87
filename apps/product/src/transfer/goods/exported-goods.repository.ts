import type { ExportedProduct, ExportedSku, ImportAttribute, SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy, uniq } from 'es-toolkit';
import { includingDefault } from '../../catalogue/skus/arrange-gallery';
import { SELECT_COUNTERS } from '../../catalogue/skus/counter-columns';
import { fromTagsColumn } from '../../catalogue/skus/tags-column';
import { JOIN_SALE_ATTR } from '../../catalogue/spus/sale-attributes.repository';
import {
  GENERATED_SPU_CODE,
  GoodsRepository,
  joinBrandAndCategory,
  SELECT_BRAND_AND_CATEGORY,
  type PathColumns,
} from './goods.repository';

interface Identity {
  spuId: number;
  /** In microseconds. With the id, it distinguishes a row from one that took that id after a restore from backup. */
  createTime: number;
}
type CurrentSku = Omit<ExportedSku, 'digests' | 'scheduledPrice'> & Identity & { isFirst: boolean };
export type CurrentProduct = Omit<ExportedProduct, 'digests'> & Identity & { hasSkus: boolean };
/** A SKU or a product as an export would write it now. */
export type CurrentGoods = CurrentSku | CurrentProduct;

type SkuRow = Omit<CurrentSku, 'price' | 'listPrice' | 'tags' | 'weight' | 'onSale' | 'isFirst'> &
  PathColumns &
  Record<'listPrice' | 'tags' | 'weight', string | null> & { price: string; onSale: 0 | 1; isFirst: 0 | 1 };
type ProductRow = Omit<CurrentProduct, 'hasSkus'> & PathColumns & { hasSkus: 0 | 1 };
type ProductDetails = Pick<ExportedSku, 'spuDescription' | 'spuImages' | 'posters'>;

const selectCreateTime = (alias: string): string =>
  `CAST(UNIX_TIMESTAMP(${alias}.create_time) * 1000000 AS SIGNED) AS createTime`;

/** Reads goods with every cell of an export. The import of an edited export compares its rows with the same reads. */
@Injectable()
export class ExportedGoodsRepository {
  constructor(private readonly goods: GoodsRepository) {}

  /** Every SKU comes with its product's fields. */
  async findSkus(sql: Sql, skuIds: readonly SkuId[]): Promise<CurrentSku[]> {
    const skus = await sql.rowsIn<SkuRow>(
      `SELECT STRAIGHT_JOIN k.id, k.spu_id AS spuId, k.sku_code AS sku, k.barcode, k.sku_name AS title, k.price, k.stock,
         k.weight, k.sku_default_img AS image, k.sku_desc AS description, ${SELECT_COUNTERS},
         k.list_price AS listPrice, k.tags, k.variant_id AS variantId,
         k.is_sale OR (k.awaits_price AND k.price = 0) AS onSale, ${selectCreateTime('k')},
         ${SELECT_BRAND_AND_CATEGORY}, t.logo_url AS brandLogo, p.spu_name AS spuName,
         COALESCE(p.spu_code, IF(
           k.sku_code IS NULL OR EXISTS (SELECT 1 FROM sku_info o WHERE o.spu_id = p.id AND o.id <> k.id),
           ${GENERATED_SPU_CODE}, NULL)) AS product,
         NOT EXISTS (SELECT 1 FROM sku_info o WHERE o.spu_id = p.id AND o.id < k.id) AS isFirst
       FROM sku_info k JOIN spu_info p ON p.id = k.spu_id ${joinBrandAndCategory('k')}
       WHERE k.id IN (?) ORDER BY k.id`,
      skuIds,
    );
    const attributesOf = groupBy(await this.goods.findAttributes(sql, skuIds), ({ skuId }) => skuId);
    const optionsOf = await this.goods.findOptions(sql, skuIds);
    const imagesOf = await this.goods.findUrls(sql, 'sku_image', skuIds);
    const detailsOf = await this.findProductDetails(sql, uniq(skus.map(({ spuId }) => spuId)));
    return skus.map(({ c1, c2, c3, ...sku }) => ({
      ...sku,
      ...detailsOf(sku.spuId),
      category: [c1, c2, c3],
      price: Number(sku.price),
      listPrice: sku.listPrice === null ? null : Number(sku.listPrice),
      tags: fromTagsColumn(sku.tags),
      weight: sku.weight === null ? null : Number(sku.weight),
      onSale: sku.onSale === 1,
      isFirst: sku.isFirst === 1,
      images: includingDefault(sku.image, imagesOf(sku.id)),
      attrs: attributesOf[sku.id]?.map(({ name, value }) => ({ name, value })) ?? [],
      options: optionsOf(sku.id),
    }));
  }

  async findProducts(sql: Sql, spuIds: readonly number[]): Promise<CurrentProduct[]> {
    const products = await sql.rowsIn<ProductRow>(
      `SELECT STRAIGHT_JOIN p.id, p.id AS spuId, COALESCE(p.spu_code, ${GENERATED_SPU_CODE}) AS product,
         p.spu_name AS spuName, ${SELECT_BRAND_AND_CATEGORY}, t.logo_url AS brandLogo, ${selectCreateTime('p')},
         EXISTS (SELECT 1 FROM sku_info k WHERE k.spu_id = p.id) AS hasSkus
       FROM spu_info p ${joinBrandAndCategory('p')} WHERE p.id IN (?) ORDER BY p.id`,
      spuIds,
    );
    const options = await sql.rowsIn<ImportAttribute & { spuId: number }>(
      `SELECT STRAIGHT_JOIN v.spu_id AS spuId, a.sale_attr_name AS name, v.sale_attr_value_name AS value
       FROM spu_sale_attr_value v ${JOIN_SALE_ATTR} WHERE v.spu_id IN (?) AND NOT a.is_derived ORDER BY a.id, v.id`,
      spuIds,
    );
    const optionsOf = groupBy(options, ({ spuId }) => spuId);
    const detailsOf = await this.findProductDetails(sql, spuIds);
    return products.map(({ c1, c2, c3, ...product }) => ({
      ...product,
      ...detailsOf(product.id),
      category: [c1, c2, c3],
      hasSkus: product.hasSkus === 1,
      spuOptions: optionsOf[product.id]?.map(({ name, value }) => ({ name, value })) ?? [],
    }));
  }

  private async findProductDetails(
    sql: Sql,
    spuIds: readonly number[],
  ): Promise<(spuId: number) => ProductDetails> {
    const rows = await sql.rowsIn<{ id: number; description: string | null }>(
      'SELECT id, description FROM spu_info WHERE id IN (?)',
      spuIds,
    );
    const descriptions = new Map(rows.map(({ id, description }) => [id, description]));
    const imagesOf = await this.goods.findUrls(sql, 'spu_image', spuIds);
    const postersOf = await this.goods.findUrls(sql, 'spu_poster', spuIds);
    return (spuId) => ({
      spuDescription: descriptions.get(spuId) || null,
      spuImages: uniq(imagesOf(spuId)),
      posters: uniq(postersOf(spuId)),
    });
  }
}
