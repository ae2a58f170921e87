import type { CategoryNames, ImportAttribute, ImportRow, SkuId } from '@huojia/model';
import type { Sql } from '@huojia/mysql';
import { chunk, compact, groupBy, uniq } from 'es-toolkit';
import { keysToTry } from './match-rows';
import type { StoredProduct, StoredSku } from './sku-state';

export interface Stored {
  /** Every SKU that some row could match. */
  candidates: StoredSku[];
  /** The products that the rows name, by code. */
  products: ReadonlyMap<string, StoredProduct>;
}

export type HeldAttribute = ImportAttribute & { skuId: SkuId; linkId: number };

type Flat<T> = Omit<T, 'category' | 'attrs' | 'onSale' | 'awaitsPrice'> & {
  c1: string;
  c2: string;
  c3: string;
};

const BRAND_AND_CATEGORY =
  't.tm_name AS brand, c.category1_name AS c1, c.category2_name AS c2, c.category3_name AS c3';
const joinBrandAndCategory = (owner: string): string =>
  `JOIN base_category_view c ON c.id = ${owner}.category3_id LEFT JOIN base_trademark t ON t.id = ${owner}.tm_id`;

/** With `lock`, what is read stays as it is until commit. SKUs are locked before SPUs, as single saves do. */
export async function readStored(
  sql: Sql,
  rows: readonly ImportRow[],
  mode: 'look' | 'lock',
): Promise<Stored> {
  const skuIds = await findCandidates(sql, rows);
  const codes = uniq(compact(rows.map(({ product }) => product)));
  if (mode === 'lock') {
    const skus = await sql.rowsAmong<{ spuId: number }>(
      'SELECT spu_id AS spuId FROM sku_info WHERE id IN (?) FOR UPDATE',
      skuIds,
    );
    await sql.rowsAmong(
      'SELECT id FROM spu_info WHERE id IN (?) FOR UPDATE',
      uniq(skus.map(({ spuId }) => spuId)),
    );
    await sql.rowsAmong('SELECT id FROM spu_info WHERE spu_code IN (?) FOR UPDATE', codes);
  }
  return { candidates: await readSkus(sql, skuIds), products: await readProducts(sql, codes) };
}

/** Each row is looked up by its own key: a code that thousands of rows share would fetch them all, every batch. */
async function findCandidates(sql: Sql, rows: readonly ImportRow[]): Promise<SkuId[]> {
  const lookups = rows.flatMap((row) =>
    keysToTry(row).map((kind): [column: string, value: unknown] => {
      if (kind === 'code') return ['k.sku_code', row.sku];
      if (kind === 'barcode') return ['k.barcode', row.barcode];
      if (row.product) return ['p.spu_code', row.product];
      if (row.title) return ['k.sku_name', row.title];
      return row.barcode ? ['k.barcode', row.barcode] : ['k.sku_code', row.sku];
    }),
  );
  const ids = new Set<SkuId>();
  for (const [column, pairs] of Object.entries(groupBy(lookups, ([name]) => name))) {
    const found = await sql.rowsAmong<{ id: SkuId }>(
      `SELECT k.id FROM sku_info k JOIN spu_info p ON p.id = k.spu_id WHERE ${column} IN (?)`,
      uniq(pairs.map(([, value]) => value)),
    );
    for (const { id } of found) ids.add(id);
  }
  return [...ids];
}

async function readSkus(sql: Sql, skuIds: readonly SkuId[]): Promise<StoredSku[]> {
  const skus = await joinedFrom<Flat<StoredSku> & { onSale: number; awaitsPrice: number }>(
    sql,
    `k.id, k.spu_id AS spuId, k.sku_code AS sku, k.barcode, p.spu_code AS product, k.sku_name AS title,
       CAST(k.price * 100 AS SIGNED) AS price, k.stock, k.sku_default_img AS image,
       SHA2(k.sku_desc, 256) AS descriptionHash, k.is_sale AS onSale, k.awaits_price AS awaitsPrice,
       k.sale_count AS saleCount, k.comment_count AS commentCount, ${BRAND_AND_CATEGORY}
     FROM sku_info k JOIN spu_info p ON p.id = k.spu_id ${joinBrandAndCategory('k')}
     WHERE k.id IN (?)`,
    skuIds,
  );
  const attributesOf = groupBy(await readAttributes(sql, skuIds), ({ skuId }) => skuId);
  return skus.map(({ c1, c2, c3, onSale, awaitsPrice, ...sku }) => ({
    ...sku,
    category: [c1, c2, c3],
    onSale: onSale === 1,
    awaitsPrice: awaitsPrice === 1,
    attrs: attributesOf[sku.id] ?? [],
  }));
}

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

async function readProducts(sql: Sql, codes: readonly string[]): Promise<Map<string, StoredProduct>> {
  const products = await joinedFrom<Flat<StoredProduct> & { code: string }>(
    sql,
    `p.id AS spuId, p.spu_code AS code, ${BRAND_AND_CATEGORY},
       (SELECT COUNT(*) FROM sku_info k WHERE k.spu_id = p.id) AS skuCount
     FROM spu_info p ${joinBrandAndCategory('p')} WHERE p.spu_code IN (?)`,
    codes,
  );
  return new Map(
    products.map(({ code, c1, c2, c3, ...product }) => [
      code,
      { ...product, category: [c1, c2, c3] satisfies CategoryNames },
    ]),
  );
}

/**
 * Selects with the joins in their written order. Left to itself, MariaDB starts from the few categories and scans
 * all goods in each. The list goes in parts: from 1,000 values it becomes one more table, which would be joined last.
 */
async function joinedFrom<Row>(sql: Sql, query: string, values: readonly unknown[]): Promise<Row[]> {
  const parts: Row[][] = [];
  for (const some of chunk(values, 900))
    parts.push(await sql.rowsAmong(`SELECT STRAIGHT_JOIN ${query}`, some));
  return parts.flat();
}
