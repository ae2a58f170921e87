import { BatchItemFields, describedAs, MAX_BATCH_SKUS, type SkuId } from '@huojia/contracts';
import { describeProblems } from '@huojia/messages';
import { problemsOf } from '@huojia/platform/nest';
import { mapValues } from 'es-toolkit';
import { z } from 'zod';

/** The fields by which an item names its SKU, the most reliable first. */
export const KEY_FIELDS = ['id', 'skuCode', 'barcode'] as const;

/** An item whose fields are valid, with its index in the request. */
export type BatchItem = BatchItemFields & { index: number };
export type MatchedItem = BatchItem & { skuId: SkuId };

/** Idempotent batches store these, so later versions must still read this shape. */
export type ItemResult = { index: number } & (
  | { outcome: 'updated' | 'unchanged'; isUnpriced?: true }
  | { outcome: 'rejected'; reason: string; needsConfirmation?: true }
);

export const rejectItem = ({ index }: { index: number }, reason: string): ItemResult => ({
  index,
  outcome: 'rejected',
  reason,
});

/** Accepts any value, and is described in OpenAPI as the field is. */
const uncheckedField = (field: z.ZodType): z.ZodType => describedAs(z.unknown(), field).optional();

/** The request body. Items are validated one by one in `validateItems`, so that a bad item does not fail the others. */
export const BatchUpdate = z
  .object(
    {
      items: z
        .array(
          z
            .object(mapValues(BatchItemFields.shape, uncheckedField), 'must be an object')
            .meta({ id: 'BatchItem' }),
          'must be a list',
        )
        .max(MAX_BATCH_SKUS, `must have at most ${MAX_BATCH_SKUS} elements`),
    },
    'must be an object that holds items',
  )
  .meta({ id: 'BatchUpdate' });
export type BatchUpdate = z.infer<typeof BatchUpdate>;

export function validateItems(batch: BatchUpdate): { items: BatchItem[]; rejected: ItemResult[] } {
  const items: BatchItem[] = [];
  const rejected: ItemResult[] = [];
  for (const [index, sent] of batch.items.entries()) {
    const { data: item, error } = BatchItemFields.safeParse(sent);
    const problem = item ? findProblem(item) : describeProblems(problemsOf(error, 'item'), 'en');
    if (problem !== undefined) rejected.push(rejectItem({ index }, problem));
    else items.push({ ...item, index });
  }
  return { items, rejected };
}

function findProblem(item: BatchItemFields): string | undefined {
  if (KEY_FIELDS.every((field) => item[field] === undefined))
    return 'skuCode: is required, unless the item has an id or a barcode';
  if (item.stockDelta !== undefined && item.stock !== undefined) return 'stockDelta: cannot go with stock';
  return undefined;
}

/** Names the SKU as the item does. */
export const labelOf = ({ id, skuCode, barcode }: BatchItem): string => skuCode ?? barcode ?? `SKU ${id}`;
