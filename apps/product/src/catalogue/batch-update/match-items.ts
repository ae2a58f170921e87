import type { SkuId } from '@huojia/contracts';
import { KEY_FIELDS, rejectItem, type BatchItem, type ItemResult, type MatchedItem } from './batch-item';

const MAX_IDS_NAMED = 3;
const NOUNS = { id: 'id', skuCode: 'code', barcode: 'barcode' } as const;

export interface SkuKeys {
  id: SkuId;
  skuCode: string | null;
  barcode: string | null;
}

type KeyField = (typeof KEY_FIELDS)[number];

/** The field by which an item's SKU is looked up. Its other keys only narrow the result. */
export const mainKeyOf = (item: BatchItem): KeyField =>
  KEY_FIELDS.find((field) => item[field] !== undefined) ?? 'id';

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
      rejected.push(
        rejectItem(item, `${field}: the item at index ${earlier.index} ${describeRepeat(item, earlier)}`),
      );
    else {
      firstItems.set(skuId, earlier ?? item);
      matched.push({ ...item, skuId });
    }
  }
  return { matched, rejected };
}

function describeRepeat(item: BatchItem, earlier: BatchItem): string {
  const field = mainKeyOf(item);
  return item[field] === earlier[field] ? `has the same ${NOUNS[field]}` : 'names the same SKU';
}

function describeMismatch(item: BatchItem, found: readonly SkuKeys[], skus: readonly SkuKeys[]): string {
  const field = mainKeyOf(item);
  const [first] = found;
  if (!first) return `${field}: no SKU has this ${NOUNS[field]}`;
  if (skus.length === 0) {
    const differing = KEY_FIELDS.find((other) => !agrees(item, first, other)) ?? field;
    return `${differing}: is not that of the SKU with this ${NOUNS[field]}`;
  }
  const ids = skus.map(({ id }) => id).sort((one, other) => one - other);
  const named = ids.slice(0, MAX_IDS_NAMED).join(', ') + (ids.length > MAX_IDS_NAMED ? '…' : '');
  return `${field}: ${ids.length} stored SKUs have this ${NOUNS[field]} (ids ${named}). Name one by its id`;
}
