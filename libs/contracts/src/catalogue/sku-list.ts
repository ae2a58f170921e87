/** How staff page through the catalogue. */
import { z } from 'zod';
import { flag, id, integer, optional, text } from '../http/lenient';
import { Sku } from './catalogue';
import { LIMITS } from './sku-input';
import { LOW_STOCK, STOCK_LEVELS } from './stock-levels';

/** Which SKUs to list or to change. All of the conditions must hold. */
export const SkuConditions = z.object({
  keyword: optional(text(LIMITS.title)).describe(
    'Each word must be in the title or the code, in any case, or start the barcode, or be the product code or variant id',
  ),
  isSale: optional(flag),
  category1Id: optional(id),
  category2Id: optional(id),
  category3Id: optional(id),
  tmId: optional(integer(0, Number.MAX_SAFE_INTEGER)).describe('0 finds the SKUs with no brand'),
  stock: optional(z.enum(STOCK_LEVELS)).describe(`inStock includes untracked, and low is 1 to ${LOW_STOCK}`),
});
export type SkuConditions = z.infer<typeof SkuConditions>;

export const SkuFilter = SkuConditions.extend({
  order: optional(z.enum(['newest', 'bestSelling'])).describe('Defaults to newest'),
});
export type SkuFilter = z.infer<typeof SkuFilter>;

export const SkuPage = z.object({
  records: z.array(Sku),
  total: z.int(),
  size: z.int(),
  current: z.int(),
  pages: z.int(),
  capped: z.boolean().describe('Whether the keyword has more matches than the total, which stops at 10,000'),
});
export type SkuPage = z.infer<typeof SkuPage>;

export const SkuTitle = Sku.pick({ id: true, skuName: true, isSale: true });
export type SkuTitle = z.infer<typeof SkuTitle>;
