/** The built-in taxonomy as staff see it, and their corrections to the types of products. */
import { z } from 'zod';
import { integer, optional, text } from '../http/lenient';
import { MERCHANDISING_LIMITS } from './merchandising';

export const PRODUCT_TYPES_PER_SEARCH = { default: 20, max: 100 } as const;

export const ProductTypeQuery = z.object({
  q: optional(text(MERCHANDISING_LIMITS.wordLength)).describe(
    'A name or a part of one, in Chinese or English. Without it, the top level is listed',
  ),
  limit: optional(integer(1, PRODUCT_TYPES_PER_SEARCH.max)).describe(
    `The default is ${PRODUCT_TYPES_PER_SEARCH.default}`,
  ),
});
export type ProductTypeQuery = z.infer<typeof ProductTypeQuery>;

export const ProductTypeRef = z.object({
  id: z.string().describe('Its English label'),
  label: z.string().describe('Its Chinese label'),
});
export type ProductTypeRef = z.infer<typeof ProductTypeRef>;

export const ProductTypeInfo = ProductTypeRef.extend({
  path: z.array(z.string()).describe('The Chinese labels from the top level down to the type itself'),
  names: z.array(z.string()).describe('Its everyday names in both languages'),
});
export type ProductTypeInfo = z.infer<typeof ProductTypeInfo>;

export const TypeCorrectionInput = z.object({
  typeId: text(MERCHANDISING_LIMITS.typeIdLength).describe('An id from GET /admin/list/productTypes'),
});
export type TypeCorrectionInput = z.infer<typeof TypeCorrectionInput>;

export const TypeCorrection = z.object({
  spuId: z.int(),
  typeId: z.string(),
  label: z.string().describe("The type's Chinese label"),
});
export type TypeCorrection = z.infer<typeof TypeCorrection>;
