import {
  keysBesideCode,
  type CategoryNames,
  type ImportRow,
  type KeyKind,
  type SkuId,
} from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { compact, groupBy, uniq } from 'es-toolkit';
import { withoutHeldUnits } from '../../allotments/without-held-units';
import { keysToTry } from './match-rows';
import {
  BRAND_AND_CATEGORY,
  joinBrandAndCategory,
  joinedFrom,
  readAttributes,
  readOptions,
  readUrls,
  STAND_IN_CODE,
  withDefault,
} from './read-details';
import { givesCount, type BatchRow, type StoredProduct, type StoredSku } from './sku-state';

export interface Stored {
  /** Every SKU that some row could match. */
  candidates: StoredSku[];
  /** The products that the rows name, by code. */
  products: ReadonlyMap<string, StoredProduct>;
  /** The units that flash sales hold, which a stock system counts and `stock` does not. */
  heldUnits?: ReadonlyMap<SkuId, number>;
}

type Flat<T> = Omit<T, 'category' | 'attrs' | 'onSale' | 'awaitsPrice' | 'weight'> &
  Record<'c1' | 'c2' | 'c3', string>;

/** With `lock`, what is read stays as it is until commit. */
export async function readStored(
  sql: Sql,
  rows: readonly BatchRow[],
  mode: 'look' | 'lock',
): Promise<Stored> {
  const spuIds = await findSpus(
    sql,
    uniq(compact(rows.flatMap(({ product, stored }) => [product, stored?.product]))),
  );
  const skuIds = await findCandidates(sql, rows, spuIds);
  if (mode === 'lock') await lockGoods(sql, skuIds, [...spuIds.values()]);
  const codeOf = new Map([...spuIds].map(([code, id]) => [id, code]));
  const emptyCounts = await withoutHeldUnits(
    sql,
    rows.some(givesCount) ? skuIds.map((skuId) => ({ skuId, stock: 0 })) : [],
  );
  return {
    candidates: await readSkus(sql, skuIds, rows, codeOf),
    products: await readProducts(sql, codeOf),
    heldUnits: new Map(emptyCounts.map(({ skuId, stock }) => [skuId, 0 - stock])),
  };
}

/** Locks SKUs, and then their SPUs and the given ones, in the order that single saves do. */
export async function lockGoods(
  sql: Sql,
  skuIds: readonly SkuId[],
  spuIds: readonly number[],
): Promise<void> {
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

export async function findSpus(sql: Sql, codes: readonly string[]): Promise<Map<string, number>> {
  const standIns = await sql.rowsIn<{ code: string; id: number }>(
    `SELECT ${STAND_IN_CODE} AS code, p.id FROM spu_info p WHERE p.id IN (?) AND p.spu_code IS NULL`,
    codes.flatMap((code) => /^spu-(\d{1,15})-/.exec(code)?.[1] ?? []),
  );
  const coded = await sql.rowsIn<{ code: string; id: number }>(
    'SELECT spu_code AS code, id FROM spu_info WHERE spu_code IN (?)',
    codes,
  );
  return new Map(
    [...standIns.filter(({ code }) => codes.includes(code)), ...coded].map(({ code, id }) => [code, id]),
  );
}

/** Each row is looked up by its own key: a code that thousands of rows share would fetch them all, every batch. */
async function findCandidates(
  sql: Sql,
  rows: readonly BatchRow[],
  spuIds: ReadonlyMap<string, number>,
): Promise<SkuId[]> {
  const lookupFor = (row: ImportRow, kind: KeyKind): [column: string, value: unknown] => {
    if (kind === 'code') return ['sku_code', row.sku];
    if (kind === 'barcode') return ['barcode', row.barcode];
    if (row.product) return ['spu_id', spuIds.get(row.product)];
    if (row.title) return ['sku_name', row.title];
    return row.barcode ? ['barcode', row.barcode] : ['sku_code', row.sku];
  };
  const ids = new Set(rows.flatMap(({ stored }) => stored?.id ?? []));
  const lookUp = async (keysOf: (row: BatchRow) => KeyKind[], only = ''): Promise<void> => {
    const lookups = rows.flatMap((row) => keysOf(row).map((kind) => lookupFor(row, kind)));
    for (const [column, pairs] of Object.entries(groupBy(lookups, ([name]) => name))) {
      const values = uniq(compact(pairs.map(([, value]) => value)));
      for (const { id } of await sql.rowsIn<{ id: SkuId }>(
        `SELECT id FROM sku_info WHERE ${column} IN (?) ${only}`,
        values,
      ))
        ids.add(id);
    }
  };
  await lookUp(keysToTry);
  if (await sql.first('SELECT id FROM sku_info WHERE sku_code IS NULL LIMIT 1')) {
    await lookUp((row) => (row.sku && !row.stored ? keysBesideCode(row) : []), 'AND sku_code IS NULL');
  }
  return [...ids];
}

async function readSkus(
  sql: Sql,
  skuIds: readonly SkuId[],
  rows: readonly ImportRow[],
  codeOf: ReadonlyMap<number, string>,
): Promise<StoredSku[]> {
  const isGiven = (field: keyof ImportRow): boolean => rows.some((row) => row[field] !== undefined);
  const skus = await joinedFrom<
    Flat<StoredSku> & { onSale: number; awaitsPrice: number; weight: string | null }
  >(
    sql,
    `k.id, k.spu_id AS spuId, k.sku_code AS sku, k.barcode, p.spu_code AS product, k.sku_name AS title,
       CAST(k.price * 100 AS SIGNED) AS price, k.stock, k.weight, k.sku_default_img AS image,
       SHA2(k.sku_desc, 256) AS descriptionHash, k.is_sale AS onSale, k.awaits_price AS awaitsPrice,
       k.sale_count AS saleCount, k.comment_count AS commentCount, ${BRAND_AND_CATEGORY}, t.logo_url AS brandLogo,
       p.spu_name AS spuName, ${isGiven('spuDescription') ? 'SHA2(p.description, 256)' : 'NULL'} AS spuDescriptionHash
     FROM sku_info k JOIN spu_info p ON p.id = k.spu_id ${joinBrandAndCategory('k')}
     WHERE k.id IN (?)`,
    skuIds,
  );
  const attributesOf = groupBy(await readAttributes(sql, skuIds), ({ skuId }) => skuId);
  const optionsOf = await readOptions(sql, isGiven('options') ? skuIds : []);
  const imagesOf = await readUrls(sql, 'sku_image', isGiven('images') ? skuIds : []);
  const spuIds = uniq(skus.map(({ spuId }) => spuId));
  const postersOf = await readUrls(sql, 'spu_poster', isGiven('posters') ? spuIds : []);
  const spuImagesOf = await readUrls(sql, 'spu_image', isGiven('spuImages') ? spuIds : []);
  return skus.map(({ c1, c2, c3, onSale, awaitsPrice, weight, ...sku }) => ({
    ...sku,
    product: sku.product ?? codeOf.get(sku.spuId) ?? null,
    category: [c1, c2, c3],
    onSale: onSale === 1,
    awaitsPrice: awaitsPrice === 1,
    weight: weight === null ? null : Number(weight),
    attrs: attributesOf[sku.id] ?? [],
    options: optionsOf(sku.id),
    images: withDefault(sku.image, imagesOf(sku.id)),
    spuImages: uniq(spuImagesOf(sku.spuId)),
    posters: uniq(postersOf(sku.spuId)),
  }));
}

async function readProducts(
  sql: Sql,
  codeOf: ReadonlyMap<number, string>,
): Promise<Map<string, StoredProduct>> {
  const products = await joinedFrom<Flat<StoredProduct>>(
    sql,
    `p.id AS spuId, ${BRAND_AND_CATEGORY}, (SELECT COUNT(*) FROM sku_info k WHERE k.spu_id = p.id) AS skuCount
     FROM spu_info p ${joinBrandAndCategory('p')} WHERE p.id IN (?)`,
    [...codeOf.keys()],
  );
  return new Map(
    products.map(({ c1, c2, c3, ...product }) => [
      codeOf.get(product.spuId) ?? '',
      { ...product, category: [c1, c2, c3] satisfies CategoryNames },
    ]),
  );
}
