/** The request and response of `batchUpdate`. */
import type { WordedProblem } from '@huojia/messages';
import { z } from 'zod';
import { clearable, flag, id, integer, optional, price, text } from '../http/lenient';
import { ErrorDetail } from '../http/result';
import { confirmPrice, LIMITS, listPriceInput } from './sku-input';

export const BatchItemFields = z.object({
  id: optional(id).describe('An item needs an id, a skuCode or a barcode. Several must agree'),
  skuCode: optional(text(LIMITS.code)),
  barcode: optional(text(LIMITS.code)),
  price: optional(price).describe('A price of 0 takes the SKU off sale until it is given another'),
  confirmPrice,
  listPrice: listPriceInput,
  stock: clearable(integer(-2_147_483_647)).describe(
    'The count on hand. Units that a flash sale holds are subtracted. "" stops tracking it',
  ),
  stockDelta: optional(integer(-2_147_483_647)).describe('Added to the stock, in place of `stock`'),
  isSale: optional(flag),
});
export type BatchItemFields = z.infer<typeof BatchItemFields>;

const index = z.int().describe("The item's position in the request, from 0");

export const BatchOutcome = z.object({
  updated: z.int(),
  unchanged: z.int(),
  unpriced: z.array(index).describe('The items whose SKU is off sale, since its price is zero'),
  refused: z
    .array(
      z.object({
        index,
        skuCode: z.union([z.string(), z.number()]).nullable().describe('As it was sent'),
        reason: z.string().describe('In the language of `Accept-Language`'),
        errors: z
          .array(ErrorDetail as z.ZodType<WordedProblem>)
          .describe('The causes. Each names a field of the item'),
        needsConfirmation: z
          .literal(true)
          .optional()
          .describe('Present if `confirmPrice` would let it through'),
      }),
    )
    .describe('Nothing of these items is saved'),
});
export type BatchOutcome = z.infer<typeof BatchOutcome>;
