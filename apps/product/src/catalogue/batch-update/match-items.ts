import type { SkuId } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import {
  KEY_FIELDS,
  keyParamsOf,
  mainKeyOf,
  rejectItem,
  type BatchItem,
  type ItemResult,
  type KeyField,
  type MatchedItem,
} from './batch-item';

const MAX_IDS_NAMED = 3;

export interface SkuKeys {
  id: SkuId;
  skuCode: string | null;
  barcode: string | null;
}

/** The database ignores spaces at the end of a code, and an item's codes are trimmed. */
const keyText = (value: string | number | null | undefined): string => String(value ?? '').trimEnd();

const agrees = (item: BatchItem, sku: SkuKeys, field: KeyField): boolean =>
  item[field] === undefined || keyText(item[field]) === keyText(sku[field]);

export const hasKeysOf = (item: BatchItem, sku: SkuKeys): boolean =>
  KEY_FIELDS.every((field) => agrees(item, sku, field));

const isOnlyDelta = ({ price, listPrice, isSale, stockDelta }: BatchItem): boolean =>
  stockDelta !== undefined && [price, listPrice, isSale].every((value) => value === undefined);

/** Finds each item's one SKU among the candidates. Only items that just add to the stock may share a SKU. */
export function matchItems(
  items: readonly BatchItem[],
  candidates: readonly SkuKeys[],
): { matched: MatchedItem[]; rejected: ItemResult[] } {
  const byKey = new Map<string, SkuKeys[]>();
  for (const sku of candidates) {
    for (const key of KEY_FIELDS.map((field) => `${field} ${keyText(sku[field])}`)) {
      const skus = byKey.get(key) ?? [];
      skus.push(sku);
      byKey.set(key, skus);
    }
  }
  const matched: MatchedItem[] = [];
  const rejected: ItemResult[] = [];
  const firstItems = new Map<SkuId, BatchItem>();
  for (const item of items) {
    const field = mainKeyOf(item);
    const found = byKey.get(`${field} ${keyText(item[field])}`) ?? [];
    const skus = found.filter((sku) => hasKeysOf(item, sku));
    const skuId = skus.length === 1 ? skus[0]?.id : undefined;
    const earlier = skuId === undefined ? undefined : firstItems.get(skuId);
    if (skuId === undefined) rejected.push(rejectItem(item, describeMismatch(item, found, skus)));
    else if (earlier && !(isOnlyDelta(earlier) && isOnlyDelta(item)))
      rejected.push(rejectItem(item, describeRepeat(item, earlier)));
    else {
      firstItems.set(skuId, earlier ?? item);
      matched.push({ ...item, skuId });
    }
  }
  return { matched, rejected };
}

function describeRepeat(item: BatchItem, earlier: BatchItem): Problem {
  const field = mainKeyOf(item);
  const isSameKey = item[field] === earlier[field];
  return problem('batch.repeatedSku', { ...keyParamsOf(item), index: earlier.index, isSameKey }, field);
}

function describeMismatch(item: BatchItem, found: readonly SkuKeys[], skus: readonly SkuKeys[]): Problem {
  const params = keyParamsOf(item);
  const [first] = found;
  if (!first) return problem('batch.noSuchSku', params, params.key);
  if (skus.length === 0) {
    const differing = KEY_FIELDS.find((other) => !agrees(item, first, other)) ?? params.key;
    return problem('batch.keysDisagree', params, differing);
  }
  const ids = skus.map(({ id }) => id).sort((one, other) => one - other);
  return problem(
    'batch.severalSkus',
    { ...params, count: ids.length, ids: ids.slice(0, MAX_IDS_NAMED) },
    params.key,
  );
}
