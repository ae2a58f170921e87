import {
  keysBesideCode,
  type CategoryNames,
  type ImportRow,
  type KeyKind,
  type SkuId,
} from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { compact, groupBy, uniq } from 'es-toolkit';
import { ImportedOffersRepository } from '../../../catalogue/prices/imported-offers.repository';
import { SELECT_PRICES } from '../../../catalogue/prices/scheduled-prices.repository';
import { includingDefault } from '../../../catalogue/skus/arrange-gallery';
import { SELECT_COUNTERS } from '../../../catalogue/skus/counter-columns';
import { fromTagsColumn } from '../../../catalogue/skus/tags-column';
import {
  GoodsRepository,
  joinBrandAndCategory,
  SELECT_BRAND_AND_CATEGORY,
  type PathColumns,
} from '../../goods/goods.repository';
import { keysToTry } from './row-matcher';
import type { BatchRow, StoredProduct, StoredSku } from './sku-state';

type SkuRow = Omit<StoredSku, 'category' | 'attrs' | 'onSale' | 'awaitsPrice' | 'weight' | 'tags' | 'offer'> &
  PathColumns & { onSale: number; awaitsPrice: number; weight: string | null; tags: string | null };

/** Finds the stored SKUs and products that the rows of a batch could match. */
@Injectable()
export class CandidatesRepository {
  constructor(
    private readonly goods: GoodsRepository,
    private readonly offers: ImportedOffersRepository,
  ) {}

  /** Each row is looked up by its own key, because a code that thousands of rows share would fetch them all in every batch. */
  async findSkuIds(
    sql: Sql,
    rows: readonly BatchRow[],
    spuIds: ReadonlyMap<string, number>,
  ): Promise<SkuId[]> {
    const ids = new Set(rows.flatMap(({ stamped }) => stamped?.id ?? []));
    const lookUp = async (keysOf: (row: BatchRow) => KeyKind[], condition = ''): Promise<void> => {
      const lookups = rows.flatMap((row) => keysOf(row).map((kind) => toLookup(row, kind, spuIds)));
      for (const [column, pairs] of Object.entries(groupBy(lookups, ([name]) => name))) {
        const values = uniq(compact(pairs.map(([, value]) => value)));
        const found = await sql.rowsIn<{ id: SkuId }>(
          `SELECT id FROM sku_info WHERE ${column} IN (?) ${condition}`,
          values,
        );
        for (const { id } of found) ids.add(id);
      }
    };
    await lookUp(keysToTry);
    // A row with a code may be a stored SKU that has none yet.
    if (await sql.first('SELECT id FROM sku_info WHERE sku_code IS NULL LIMIT 1'))
      await lookUp((row) => (row.sku && !row.stamped ? keysBesideCode(row) : []), 'AND sku_code IS NULL');
    return [...ids];
  }

  /** Offers, pictures, options and the SPU's description are read only if some row gives them. */
  async findSkus(
    sql: Sql,
    skuIds: readonly SkuId[],
    rows: readonly ImportRow[],
    codesBySpuId: ReadonlyMap<number, string>,
  ): Promise<StoredSku[]> {
    const isGiven = (field: keyof ImportRow): boolean => rows.some((row) => row[field] !== undefined);
    const skus = await sql.rowsIn<SkuRow>(
      `SELECT STRAIGHT_JOIN k.id, k.spu_id AS spuId, k.sku_code AS sku, k.barcode, p.spu_code AS product, k.sku_name AS title,
         ${SELECT_PRICES}, k.tags, k.stock, k.weight, k.variant_id AS variantId, k.sku_default_img AS image,
         SHA2(k.sku_desc, 256) AS descriptionHash, k.is_sale AS onSale, k.awaits_price AS awaitsPrice,
         ${SELECT_COUNTERS}, ${SELECT_BRAND_AND_CATEGORY}, t.logo_url AS brandLogo, p.spu_name AS spuName,
         ${isGiven('spuDescription') ? 'SHA2(p.description, 256)' : 'NULL'} AS spuDescriptionHash
       FROM sku_info k JOIN spu_info p ON p.id = k.spu_id ${joinBrandAndCategory('k')}
       WHERE k.id IN (?)`,
      skuIds,
    );
    const attributesOf = groupBy(await this.goods.findAttributes(sql, skuIds), ({ skuId }) => skuId);
    const optionsOf = await this.goods.findOptions(sql, isGiven('options') ? skuIds : []);
    const imagesOf = await this.goods.findUrls(sql, 'sku_image', isGiven('images') ? skuIds : []);
    const offers = await this.offers.find(sql, isGiven('offer') ? skuIds : [], 'notEnded');
    const spuIds = uniq(skus.map(({ spuId }) => spuId));
    const postersOf = await this.goods.findUrls(sql, 'spu_poster', isGiven('posters') ? spuIds : []);
    const spuImagesOf = await this.goods.findUrls(sql, 'spu_image', isGiven('spuImages') ? spuIds : []);
    return skus.map(({ c1, c2, c3, onSale, awaitsPrice, weight, ...sku }) => ({
      ...sku,
      product: sku.product ?? codesBySpuId.get(sku.spuId) ?? null,
      category: [c1, c2, c3],
      onSale: onSale === 1,
      awaitsPrice: awaitsPrice === 1,
      weight: weight === null ? null : Number(weight),
      offer: offers.get(sku.id) ?? null,
      tags: fromTagsColumn(sku.tags),
      attrs: attributesOf[sku.id] ?? [],
      options: optionsOf(sku.id),
      images: includingDefault(sku.image, imagesOf(sku.id)),
      spuImages: uniq(spuImagesOf(sku.spuId)),
      posters: uniq(postersOf(sku.spuId)),
    }));
  }

  /** Returns the products by code. */
  async findProducts(
    sql: Sql,
    codesBySpuId: ReadonlyMap<number, string>,
  ): Promise<Map<string, StoredProduct>> {
    const products = await sql.rowsIn<Omit<StoredProduct, 'category'> & PathColumns>(
      `SELECT STRAIGHT_JOIN p.id AS spuId, ${SELECT_BRAND_AND_CATEGORY},
         (SELECT COUNT(*) FROM sku_info k WHERE k.spu_id = p.id) AS skuCount
       FROM spu_info p ${joinBrandAndCategory('p')} WHERE p.id IN (?)`,
      [...codesBySpuId.keys()],
    );
    return new Map(
      products.map(({ c1, c2, c3, ...product }) => [
        codesBySpuId.get(product.spuId) ?? '',
        { ...product, category: [c1, c2, c3] satisfies CategoryNames },
      ]),
    );
  }
}

/** Picks the indexed column that narrows the search for a key the most. */
function toLookup(
  row: ImportRow,
  kind: KeyKind,
  spuIds: ReadonlyMap<string, number>,
): [column: string, value: unknown] {
  if (kind === 'code') return ['sku_code', row.sku];
  if (kind === 'barcode') return ['barcode', row.barcode];
  if (row.product) return ['spu_id', spuIds.get(row.product)];
  if (row.title) return ['sku_name', row.title];
  return row.barcode ? ['barcode', row.barcode] : ['sku_code', row.sku];
}
