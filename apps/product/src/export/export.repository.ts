import type { ExportedSku, ExportSummary, SkuId } from '@huojia/model';
import { Database, type Sql } from '@huojia/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy, takeWhile, uniq } from 'es-toolkit';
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

const SKUS_PER_PAGE = 900;
const TEXT_BYTES_PER_PAGE = 4_000_000;

type SkuRow = Omit<ExportedSku, 'price' | 'weight' | 'onSale'> &
  Record<'c1' | 'c2' | 'c3' | 'price', string> & {
    weight: string | null;
    onSale: 0 | 1;
    spuId: number;
    isFirst: 0 | 1;
  };

@Injectable()
export class ExportRepository {
  constructor(private readonly database: Database) {}

  summary(): Promise<ExportSummary> {
    return this.database.snapshot(async (sql) => {
      const names = async (query: string): Promise<string[]> =>
        (await sql.rows<{ name: string }>(query)).map(({ name }) => name);
      return {
        skuCount: (await sql.first<{ count: number }>('SELECT COUNT(*) AS count FROM sku_info'))?.count ?? 0,
        attributeNames: await names(
          `SELECT attr_name AS name FROM base_attr_info a
           WHERE (SELECT 1 FROM sku_attr_value s WHERE s.attr_id = a.id LIMIT 1) GROUP BY attr_name ORDER BY MIN(id)`,
        ),
        optionNames: await names(
          'SELECT sale_attr_name AS name FROM spu_sale_attr WHERE NOT is_derived GROUP BY sale_attr_name ORDER BY MIN(id)',
        ),
      };
    });
  }

  skusAfter(after: SkuId): Promise<ExportedSku[]> {
    return this.database.snapshot(async (sql) => {
      const skuIds = await nextIds(sql, after);
      const skus = await joinedFrom<SkuRow>(
        sql,
        `k.id, k.spu_id AS spuId, k.sku_code AS sku, k.barcode, k.sku_name AS title, k.price, k.stock, k.weight,
           k.sku_default_img AS image, k.sku_desc AS description, k.sale_count AS saleCount,
           k.is_sale OR (k.awaits_price AND k.price = 0) AS onSale,
           k.comment_count AS commentCount, ${BRAND_AND_CATEGORY}, t.logo_url AS brandLogo, p.spu_name AS spuName,
           COALESCE(p.spu_code, IF(
             k.sku_code IS NULL OR EXISTS (SELECT 1 FROM sku_info o WHERE o.spu_id = p.id AND o.id <> k.id),
             ${STAND_IN_CODE}, NULL)) AS product,
           NOT EXISTS (SELECT 1 FROM sku_info o WHERE o.spu_id = p.id AND o.id < k.id) AS isFirst
         FROM sku_info k JOIN spu_info p ON p.id = k.spu_id ${joinBrandAndCategory('k')}
         WHERE k.id IN (?) ORDER BY k.id`,
        skuIds,
      );
      const spuIds = skus.filter(({ isFirst }) => isFirst).map(({ spuId }) => spuId);
      const described = await sql.rowsAmong<{ id: number; description: string | null }>(
        'SELECT id, description FROM spu_info WHERE id IN (?)',
        spuIds,
      );
      const descriptions = new Map(described.map(({ id, description }) => [id, description]));
      const attributesOf = groupBy(await readAttributes(sql, skuIds), ({ skuId }) => skuId);
      const optionsOf = await readOptions(sql, skuIds);
      const imagesOf = await readUrls(sql, 'sku_image', skuIds);
      const spuImagesOf = await readUrls(sql, 'spu_image', spuIds);
      const postersOf = await readUrls(sql, 'spu_poster', spuIds);
      return skus.map(({ c1, c2, c3, spuId, isFirst, ...sku }) => ({
        ...sku,
        category: [c1, c2, c3],
        price: Number(sku.price),
        weight: sku.weight === null ? null : Number(sku.weight),
        onSale: sku.onSale === 1,
        images: withDefault(sku.image, imagesOf(sku.id)),
        attrs: attributesOf[sku.id]?.map(({ name, value }) => ({ name, value })) ?? [],
        options: optionsOf(sku.id),
        spuName: isFirst && sku.spuName !== sku.title ? sku.spuName : null,
        spuDescription: (isFirst && descriptions.get(spuId)) || null,
        spuImages: isFirst ? uniq(spuImagesOf(spuId)) : [],
        posters: isFirst ? uniq(postersOf(spuId)) : [],
      }));
    });
  }
}

/** Fewer where descriptions are long. */
async function nextIds(sql: Sql, after: SkuId): Promise<SkuId[]> {
  const sizes = await sql.rows<{ id: SkuId; bytes: number }>(
    `SELECT STRAIGHT_JOIN k.id, COALESCE(LENGTH(k.sku_desc), 0) + COALESCE(LENGTH(p.description), 0) AS bytes
     FROM sku_info k JOIN spu_info p ON p.id = k.spu_id WHERE k.id > ? ORDER BY k.id LIMIT ?`,
    [after, SKUS_PER_PAGE],
  );
  let total = 0;
  return takeWhile(sizes, ({ bytes }) => (total += bytes) - bytes < TEXT_BYTES_PER_PAGE).map(({ id }) => id);
}
