import { lenient, LIMITS, MAX_BATCH_SKUS, type BatchOutcome } from '@huojia/contracts';
import { describeIssues } from '@huojia/platform/nest';
import { mapValues } from 'es-toolkit';
import { z } from 'zod';

const { clearable, flag, integer, optional, price, text } = lenient;

const ItemFields = z.object({
  skuCode: text(LIMITS.code),
  price: optional(price).describe('A price of 0 takes the SKU off sale until it is given another'),
  stock: clearable(integer(-2_147_483_647)).describe(
    'The count on hand, not a difference. Units that a flash sale holds are subtracted. "" stops tracking it',
  ),
  isSale: optional(flag),
});

/** An item whose fields are valid, with its place in the request. */
export type BatchItem = z.infer<typeof ItemFields> & { index: number };
export type RefusedItem = BatchOutcome['refused'][number];

/** Accepts any value, and is described in OpenAPI as the field is. */
function uncheckedField(field: z.ZodType): z.ZodType {
  const { $schema, ...description } = z.toJSONSchema(field, { io: 'input', unrepresentable: 'any' });
  return z.unknown().optional().meta(description);
}

/** The items' values are checked one by one in `checkItems`, so that a bad item does not take the others with it. */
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

export function checkItems(batch: BatchUpdate): { items: BatchItem[]; refused: RefusedItem[] } {
  const itemsByCode = new Map<string, BatchItem>();
  const refused: RefusedItem[] = [];
  for (const [index, sent] of batch.items.entries()) {
    const refuse = (reason: string): void =>
      void refused.push({ index, skuCode: sent.skuCode ?? null, reason });
    const { data: item, error } = ItemFields.safeParse(sent);
    const earlier = item && itemsByCode.get(item.skuCode);
    if (!item) refuse(describeIssues(error, 'item'));
    else if (earlier) refuse(`skuCode: the item at index ${earlier.index} has the same code`);
    else itemsByCode.set(item.skuCode, { ...item, index });
  }
  return { items: [...itemsByCode.values()], refused };
}
