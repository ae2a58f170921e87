import { z } from 'zod';
import { id, integer, optional, text } from '../http/lenient';
import { dateTime } from '../http/period';
import { LIMITS } from './sku-input';

/** One entry of the history of prices, stock and shelf states. */
export const SkuChange = z.object({
  id: z.int(),
  skuId: z.int(),
  skuName: z
    .string()
    .nullable()
    .describe('Null if the SKU was deleted by plain SQL, or by an earlier release'),
  skuCode: z.string().nullable(),
  isDeleted: z.boolean(),
  oldPrice: z.number(),
  newPrice: z.number(),
  oldIsSale: z.literal([0, 1]),
  newIsSale: z.literal([0, 1]),
  oldStock: z.int().nullable().describe('Null when stock is not tracked'),
  newStock: z.int().nullable(),
  actor: z.string().describe('staff:USERNAME, key:NAME, sale:ID, upgrade, or service'),
  createTime: dateTime,
});
export type SkuChange = z.infer<typeof SkuChange>;

export const HistoryQuery = z.object({
  skuId: optional(id),
  keyword: optional(text(LIMITS.title)).describe(
    "As in the list of SKUs, or a SKU's id. It finds deleted SKUs too, and may match up to 10,000",
  ),
  before: optional(id).describe("The last change's id, for the next page"),
  limit: optional(integer(1, 200)),
});
export type HistoryQuery = z.infer<typeof HistoryQuery>;
