/** The changes to goods, as the change feed and webhooks report them. */
import { z } from 'zod';
import { Sku } from '../catalogue/catalogue';
import { MAX_BATCH_SKUS } from '../catalogue/snapshot';
import { integer, optional } from '../http/lenient';

const version = z.int().describe('Higher for a later change. Of two reports of one SKU, keep the higher');

export const ChangedSku = Sku.pick({
  id: true,
  spuId: true,
  skuCode: true,
  barcode: true,
  variantId: true,
  skuName: true,
  tmId: true,
  category3Id: true,
  skuDefaultImg: true,
  isSale: true,
  stock: true,
}).extend({
  price: z.number().describe('The regular price'),
  priceInForce: z.number().describe('What shoppers pay now'),
  listPrice: z.number().nullable(),
  version,
});
export type ChangedSku = z.infer<typeof ChangedSku>;

export const DeletedSku = Sku.pick({ id: true, skuCode: true }).extend({ version });
export type DeletedSku = z.infer<typeof DeletedSku>;

export const SkuEvent = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['sku.created', 'sku.updated']), data: ChangedSku }),
  z.object({ type: z.literal('sku.deleted'), data: DeletedSku }),
]);
export type SkuEvent = z.infer<typeof SkuEvent>;

export const ChangeFeedQuery = z.object({
  cursor: optional(
    z.string().regex(/^(\d{1,16}|latest)$/, 'must be a nextCursor of this route, or latest'),
  ).describe(
    'The last `nextCursor`. With none the feed starts with every SKU, and with `latest` it starts now',
  ),
  limit: optional(integer(1, MAX_BATCH_SKUS)).describe('100 by default'),
});
export type ChangeFeedQuery = z.infer<typeof ChangeFeedQuery>;

export const ChangeFeedPage = z.object({
  changes: z
    .array(SkuEvent)
    .describe('A new SKU is `sku.updated` here, since the feed keeps only the last change'),
  nextCursor: z.string().describe('It never expires'),
  hasMore: z.boolean(),
});
export type ChangeFeedPage = z.infer<typeof ChangeFeedPage>;
