import type { SkuId } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { describeUnconfirmedPrice } from '../prices/price-guard';
import { describeListPriceClash } from '../prices/price-in-force';
import { MAX_STOCK, nextSellingState, SELLING_FIELDS, type SellingState } from '../skus/shelf-state';
import type { LockedSku } from '../skus/skus.repository';
import { keyParamsOf, rejectItem, type ItemResult, type MatchedItem } from './batch-item';
import { hasKeysOf } from './match-items';

/** What a batch does to one SKU, through one item or several. */
export interface PlannedUpdate {
  id: SkuId;
  before: LockedSku;
  after: SellingState;
  results: ItemResult[];
}

export const differ = (one: SellingState, other: SellingState): boolean =>
  SELLING_FIELDS.some((field) => one[field] !== other[field]);

/** Skips an item whose SKU could not be locked, or has been given another code since it was matched. */
export function planUpdates(
  items: readonly MatchedItem[],
  skus: readonly LockedSku[],
  guardFactor: number,
): PlannedUpdate[] {
  const updates = new Map(
    skus.map((sku): [SkuId, PlannedUpdate] => [sku.id, { id: sku.id, before: sku, after: sku, results: [] }]),
  );
  for (const item of items) {
    const update = updates.get(item.skuId);
    if (!update || !hasKeysOf(item, update.before)) continue;
    const current = update.after;
    const stock = item.stockDelta === undefined ? item.stock : (current.stock ?? 0) + item.stockDelta;
    const next = nextSellingState(current, { ...item, stock });
    const cause = findProblem(item, current, next, guardFactor);
    const rejection = cause && rejectItem(item, cause);
    if (!rejection) update.after = next;
    update.results.push(
      rejection ?? {
        index: item.index,
        outcome: differ(current, next) ? 'updated' : 'unchanged',
        ...(next.awaitsPrice && next.price === 0 && { isUnpriced: true }),
      },
    );
  }
  return [...updates.values()];
}

function findProblem(
  item: MatchedItem,
  current: SellingState,
  next: SellingState,
  guardFactor: number,
): Problem | undefined {
  if (item.stockDelta !== undefined && current.stock === null)
    return problem('batch.untrackedStock', keyParamsOf(item), 'stockDelta');
  if (Math.abs(next.stock ?? 0) > MAX_STOCK)
    return problem('batch.stockOutOfRange', { ...keyParamsOf(item), max: MAX_STOCK }, 'stockDelta');
  // An ERP that sends no list price may raise a price above the stored one.
  const clash = item.listPrice === undefined ? undefined : describeListPriceClash(next);
  return clash ?? describeUnconfirmedPrice(current.price, item, guardFactor);
}
