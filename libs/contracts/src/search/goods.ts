import { z } from 'zod';
import { CatalogueGoods } from '../catalogue/snapshot';
import { id } from '../http/lenient';

export const Goods = CatalogueGoods.omit({ priceCents: true }).extend({
  price: z.number(),
  hotScore: z.int(),
  titleHtml: z.string().describe('The title, escaped, with matches in <em>'),
});
export type Goods = z.infer<typeof Goods>;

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
