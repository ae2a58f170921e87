import { z } from 'zod';
import { clearable, id, integer, optional, price, text } from '../http/lenient';
import { Sku } from './catalogue';
import { confirmPrice, LIMITS } from './sku-input';

const fields = {
  price: optional(price),
  stock: clearable(integer(-2_147_483_647)),
  barcode: clearable(text(LIMITS.code)),
};

/** A change to a SKU that is saved only if nobody has changed the same fields since they were read. */
export const InlineEdit = z.object({
  id,
  ...fields,
  expected: z.object(fields).describe('The values that were read. "" stands for none'),
  confirmPrice,
});
export type InlineEdit = z.infer<typeof InlineEdit>;

export const InlineEditOutcome = Sku.pick({ price: true, stock: true, barcode: true, isSale: true }).extend({
  awaitsPrice: z.boolean().describe('Whether it is off sale only because its price is 0'),
});
export type InlineEditOutcome = z.infer<typeof InlineEditOutcome>;
