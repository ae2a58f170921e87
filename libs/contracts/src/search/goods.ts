import { z } from 'zod';
import { CategoryPath } from '../catalogue/catalogue';
import { id, integer, list } from '../http/lenient';

export const SearchAttr = z.object({ attrId: z.int(), attrName: z.string(), attrValue: z.string() });
export type SearchAttr = z.infer<typeof SearchAttr>;

/** A SKU on sale, as product hands it to the indexer. */
export const CatalogueGoods = CategoryPath.extend({
  id: z.int(),
  spuId: z.int(),
  skuCode: z.string().nullable(),
  title: z.string(),
  defaultImg: z.string().nullable(),
  priceCents: z.int(),
  createTime: z.string().describe('ISO 8601'),
  tmId: z.int().nullable(),
  tmName: z.string().nullable(),
  tmLogoUrl: z.string().nullable(),
  inStock: z.boolean(),
  saleCount: z.int(),
  commentCount: z.int(),
  attrs: z.array(SearchAttr),
});
export type CatalogueGoods = z.infer<typeof CatalogueGoods>;

export const Goods = CatalogueGoods.omit({ priceCents: true }).extend({
  price: z.number(),
  hotScore: z.int(),
  titleHtml: z.string().describe('The title, escaped, with matches in <em>'),
});
export type Goods = z.infer<typeof Goods>;

/** The most SKUs that one event, batch read or check may name. */
export const MAX_BATCH_SKUS = 1000;

export const SkuIds = z.object({ skuIds: list(id, MAX_BATCH_SKUS) });
export type SkuIds = z.infer<typeof SkuIds>;

/** A SKU as of one save. The revision is its `update_time` in microseconds. */
export const SkuRevision = z.object({ id, revision: integer(0, Number.MAX_SAFE_INTEGER) });
export type SkuRevision = z.infer<typeof SkuRevision>;

export const SkuRevisions = z.object({ skus: list(SkuRevision, MAX_BATCH_SKUS) });
export type SkuRevisions = z.infer<typeof SkuRevisions>;

/** A SKU that search cannot hold as it is stored. The id is text, since it may be beyond what JSON numbers can hold. */
export const Unindexable = z.object({ id: z.string(), reason: z.string() });
export type Unindexable = z.infer<typeof Unindexable>;

export const Pending = z.object({
  skuIds: z.array(z.int()),
  unindexable: z
    .array(Unindexable)
    .default([])
    .describe('Those among them that search will not show until they are mended'),
  bulkIndexedAt: z
    .int()
    .describe('When bulk work was last indexed, in ms. It moves while an earlier import drains'),
});
export type Pending = z.infer<typeof Pending>;

export const SkuSnapshot = z.object({
  id: z.int(),
  revision: z.int(),
  goods: CatalogueGoods.nullable().describe('Null for a SKU that is off sale, or has a problem'),
  problem: z.string().optional().describe('Why a SKU that is on sale cannot be indexed'),
});
export type SkuSnapshot = z.infer<typeof SkuSnapshot>;
