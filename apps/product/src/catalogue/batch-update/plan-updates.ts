import type { SkuId } from '@huojia/contracts';
import { describeProblems } from '@huojia/messages';
import { describeUnconfirmedPrice } from '../prices/price-guard';
import { describeListPriceClash } from '../prices/price-in-force';
import { nextSellingState, SELLING_FIELDS, type SellingState } from '../skus/shelf-state';
import type { LockedSku } from '../skus/skus.repository';
import { rejectItem, type ItemResult, type MatchedItem } from './batch-item';
import { hasKeysOf } from './match-items';

const MAX_STOCK = 2_147_483_647;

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
    const rejection = findRejection(item, current, next, guardFactor);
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

function findRejection(
  item: MatchedItem,
  current: SellingState,
  next: SellingState,
  guardFactor: number,
): ItemResult | undefined {
  if (item.stockDelta !== undefined && current.stock === null)
    return rejectItem(item, "stockDelta: this SKU's stock is not tracked. Send its stock first");
  if (Math.abs(next.stock ?? 0) > MAX_STOCK)
    return rejectItem(item, `stockDelta: would take the stock beyond ±${MAX_STOCK}`);
  // An ERP that sends no list price may raise a price above the stored one.
  const clash = item.listPrice === undefined ? undefined : describeListPriceClash(next);
  if (clash !== undefined) return rejectItem(item, describeProblems([clash], 'en'));
  const reason = describeUnconfirmedPrice(current.price, item, guardFactor);
  return reason === undefined
    ? undefined
    : {
        index: item.index,
        outcome: 'rejected',
        reason: describeProblems([reason], 'en'),
        needsConfirmation: true,
      };
}
