import { z } from 'zod';
import { CatalogueGoods } from '../catalogue/snapshot';
import { ErrorDetail } from '../http/result';

/** A search hit. */
export const Goods = CatalogueGoods.omit({ priceCents: true, listPriceCents: true }).extend({
  price: z.number(),
  listPrice: z.number().nullable().describe('The price to strike through'),
  hotScore: z.int(),
  titleHtml: z.string().describe('The title, escaped, with matches in <em>'),
});
export type Goods = z.infer<typeof Goods>;

/** A SKU that search cannot hold as it is stored. The id is text, since it may be beyond what JSON numbers can hold. */
export const Unindexable = z.object({
  id: z.string(),
  reason: z.string(),
  reasonDetail: ErrorDetail.optional().describe('`reason`, with its code'),
});
export type Unindexable = z.infer<typeof Unindexable>;

/** The SKUs of a request that search does not show yet. */
export const Pending = z.object({
  skuIds: z.array(z.int()),
  unindexable: z
    .array(Unindexable)
    .default([])
    .describe('Those among them that search will not show until they are corrected'),
  bulkIndexedAt: z
    .int()
    .describe('When bulk work was last indexed, in ms. It advances while an earlier import is being indexed'),
  shouldPause: z
    .boolean()
    .default(false)
    .describe(
      'Whether shoppers are searching and the machine has no core to spare, so that an import should pause',
    ),
});
export type Pending = z.infer<typeof Pending>;
