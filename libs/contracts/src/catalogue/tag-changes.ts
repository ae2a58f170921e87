import { z } from 'zod';
import { flag, id, list, optional, text } from '../http/lenient';
import { LIMITS, MAX_BULK_SKUS } from './sku-input';
import { Tags } from './tags';

/** Adds tags to many SKUs, or removes tags from them. */
export const TagChange = z.object({
  add: Tags.default([]),
  remove: Tags.default([]),
  ids: list(id, MAX_BULK_SKUS).default([]),
  skuCodes: list(text(LIMITS.code), MAX_BULK_SKUS).default([]).describe('Each means every SKU that has it'),
  spuIds: list(id, MAX_BULK_SKUS).default([]).describe("Each means all of that product's SKUs"),
  everywhere: optional(flag).describe('Removes the tags from every SKU. It cannot add any'),
});
export type TagChange = z.infer<typeof TagChange>;

/** The counts are of SKUs. */
export const TagOutcome = z.object({ updated: z.int(), unchanged: z.int() });
export type TagOutcome = z.infer<typeof TagOutcome>;

export const TagCount = z.object({ tag: z.string(), skuCount: z.int(), onSaleCount: z.int() });
export type TagCount = z.infer<typeof TagCount>;
