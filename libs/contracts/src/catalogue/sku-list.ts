/** How staff page through the catalogue. */
import { z } from 'zod';
import { flag, optional, text } from '../http/lenient';
import { Sku } from './catalogue';
import { LIMITS } from './sku-input';

export const SkuFilter = z.object({
  keyword: optional(text(LIMITS.title)).describe(
    'Each word must be in the title or the code, in any case, or start the barcode',
  ),
  isSale: optional(flag),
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
