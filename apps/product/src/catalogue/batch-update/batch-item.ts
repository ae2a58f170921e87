import { BatchItemFields, describedAs, issue, MAX_BATCH_SKUS, type SkuId } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { problemsOf } from '@huojia/platform/nest';
import { mapValues } from 'es-toolkit';
import { z } from 'zod';

/** The fields by which an item names its SKU, the most reliable first. */
export const KEY_FIELDS = ['id', 'skuCode', 'barcode'] as const;

export type KeyField = (typeof KEY_FIELDS)[number];

/** An item whose fields are valid, with its index in the request. */
export type BatchItem = BatchItemFields & { index: number };
export type MatchedItem = BatchItem & { skuId: SkuId };

/** Idempotent batches store these, so later versions must still read this shape. */
export type ItemResult = { index: number } & (
  { outcome: 'updated' | 'unchanged'; isUnpriced?: true } | { outcome: 'rejected'; problems: Problem[] }
);

export const rejectItem = ({ index }: { index: number }, ...problems: Problem[]): ItemResult => ({
  index,
  outcome: 'rejected',
  problems,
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
        .max(MAX_BATCH_SKUS, issue('input.tooMany', { max: MAX_BATCH_SKUS })),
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
    const problems = item ? findProblems(item) : problemsOf(error, 'item');
    if (problems.length > 0) rejected.push(rejectItem({ index }, ...problems));
    else items.push({ ...item, index });
  }
  return { items, rejected };
}

function findProblems(item: BatchItemFields): Problem[] {
  if (KEY_FIELDS.every((field) => item[field] === undefined)) return [problem('batch.noKey', {}, 'skuCode')];
  if (item.stockDelta !== undefined && item.stock !== undefined)
    return [problem('batch.deltaWithStock', {}, 'stockDelta')];
  return [];
}

/** The field by which an item's SKU is looked up. Its other keys only narrow the result. */
export const mainKeyOf = (item: BatchItem): KeyField =>
  KEY_FIELDS.find((field) => item[field] !== undefined) ?? 'id';

/** The parameters by which a message names an item's SKU. */
export function keyParamsOf(item: BatchItem): { key: KeyField; value: string } {
  const key = mainKeyOf(item);
  return { key, value: String(item[key]) };
}

/** Names the SKU as the item does. */
export const labelOf = ({ id, skuCode, barcode }: BatchItem): string => skuCode ?? barcode ?? `SKU ${id}`;
