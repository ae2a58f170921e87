/** SKUs as product hands them to the indexer. */
import { z } from 'zod';
import { id, integer, list } from '../http/lenient';
import { dateTime } from '../http/period';
import { CategoryPath } from './catalogue';
import { mapCounters } from './sku-counters';

/** The most SKUs that one event, batch read or check may name. */
export const MAX_BATCH_SKUS = 1000;

export const SkuIds = z.object({ skuIds: list(id, MAX_BATCH_SKUS) });
export type SkuIds = z.infer<typeof SkuIds>;

/** A SKU as of one save. The revision is its `update_time` in microseconds. */
export const SkuRevision = z.object({ id, revision: integer(0, Number.MAX_SAFE_INTEGER) });
export type SkuRevision = z.infer<typeof SkuRevision>;

export const SkuRevisions = z.object({
  skus: list(SkuRevision, MAX_BATCH_SKUS),
  hasMore: z
    .boolean()
    .optional()
    .describe(
      'Whether another request follows. Only the last one waits until every replica and cache shows the SKUs',
    ),
});
export type SkuRevisions = z.infer<typeof SkuRevisions>;

export const SearchAttr = z.object({ attrId: z.int(), attrName: z.string(), attrValue: z.string() });
export type SearchAttr = z.infer<typeof SearchAttr>;

/** A SKU that is on sale, with everything that the index holds of it. */
export const CatalogueGoods = CategoryPath.extend({
  id: z.int(),
  spuId: z.int(),
  skuCode: z.string().nullable(),
  barcode: z.string().nullable(),
  title: z.string(),
  defaultImg: z.string().nullable(),
  priceCents: z.int().describe('The price in force'),
  listPriceCents: z.int().nullable().describe('The price to strike through, if there is one above the price'),
  createTime: dateTime,
  tmId: z.int().nullable(),
  tmName: z.string().nullable(),
  tmLogoUrl: z.string().nullable(),
  inStock: z.boolean(),
  ...mapCounters(() => z.int()),
  attrs: z.array(SearchAttr).describe('An attribute with several values has an entry for each'),
  tags: z.array(z.string()),
});
export type CatalogueGoods = z.infer<typeof CatalogueGoods>;

export const SkuSnapshot = z.object({
  id: z.int(),
  revision: z.int(),
  goods: CatalogueGoods.nullable().describe('Null for a SKU that is off sale, or has a problem'),
  problem: z.string().optional().describe('Why a SKU that is on sale cannot be indexed'),
});
export type SkuSnapshot = z.infer<typeof SkuSnapshot>;
