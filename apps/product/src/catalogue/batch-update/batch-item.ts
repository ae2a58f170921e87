import { lenient, LIMITS, listPriceInput, MAX_BATCH_SKUS, type BatchOutcome } from '@huojia/contracts';
import { describeIssues } from '@huojia/platform/nest';
import { mapValues } from 'es-toolkit';
import { z } from 'zod';

const { clearable, flag, integer, optional, price, text } = lenient;

const ItemFields = z.object({
  skuCode: text(LIMITS.code),
  price: optional(price).describe('A price of 0 takes the SKU off sale until it is given another'),
  listPrice: listPriceInput,
  stock: clearable(integer(-2_147_483_647)).describe(
    'The count on hand, not a difference. Units that a flash sale holds are subtracted. "" stops tracking it',
  ),
  isSale: optional(flag),
});

/** An item whose fields are valid, with its index in the request. */
export type BatchItem = z.infer<typeof ItemFields> & { index: number };
type RejectedItem = BatchOutcome['refused'][number];

/** Accepts any value, and is described in OpenAPI as the field is. */
function uncheckedField(field: z.ZodType): z.ZodType {
  const { $schema, ...description } = z.toJSONSchema(field, { io: 'input', unrepresentable: 'any' });
  return z.unknown().optional().meta(description);
}

/** The request body. Items are validated one by one in `validateItems`, so that a bad item does not fail the others. */
export const BatchUpdate = z.object(
  {
    items: z
      .array(
        z
          .object(mapValues(ItemFields.shape, uncheckedField), 'must be an object')
          .meta({ required: ['skuCode'] }),
        'must be a list',
      )
      .max(MAX_BATCH_SKUS, `must have at most ${MAX_BATCH_SKUS} elements`),
  },
  'must be an object that holds items',
);
export type BatchUpdate = z.infer<typeof BatchUpdate>;

export function validateItems(batch: BatchUpdate): { items: BatchItem[]; rejected: RejectedItem[] } {
  const itemsByCode = new Map<string, BatchItem>();
  const rejected: RejectedItem[] = [];
  for (const [index, sent] of batch.items.entries()) {
    const reject = (reason: string): void =>
      void rejected.push({ index, skuCode: sent.skuCode ?? null, reason });
    const { data: item, error } = ItemFields.safeParse(sent);
    const earlier = item && itemsByCode.get(item.skuCode);
    if (!item) reject(describeIssues(error, 'item'));
    else if (earlier) reject(`skuCode: the item at index ${earlier.index} has the same code`);
    else itemsByCode.set(item.skuCode, { ...item, index });
  }
  return { items: [...itemsByCode.values()], rejected };
}
