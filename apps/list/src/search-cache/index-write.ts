import type { SkuId } from '@huojia/contracts';
import { isEqual, omit } from 'es-toolkit';
import type { IndexEntry } from '../engine/index-store';
import type { IndexedGoods } from '../engine/indexed-goods';

/** Goods on sale, of which only numbers have changed. */
export interface Change {
  before: IndexedGoods;
  after: IndexedGoods;
}

/** What was done under one ticket. Every copy of list is told, once searches show it. */
export interface IndexWrite {
  ticket: number;
  previousTicket: number;
  /** Absent when anything may have changed. */
  changes?: Change[];
  /** The SKUs that were compared to find the changes, and the ticket up to which all writes were over by then. */
  compared?: { skuIds: readonly SkuId[]; readAfter: number };
  /** The answers that it outdates may live out their first second. */
  canWait?: boolean;
}

const NUMBERS = ['priceCents', 'inStock', 'saleCount', 'commentCount', 'hotScore'] as const;

/** Undefined when more than numbers have changed. */
export function changesBetween(
  stored: readonly IndexEntry[],
  written: readonly IndexEntry[],
): Change[] | undefined {
  const changes: Change[] = [];
  for (const entry of written) {
    const earlier = stored.find(({ id }) => id === entry.id);
    // It may repeat a write that seemed to fail, and so was never told.
    if (isEqual(earlier, entry)) return undefined;
    const [before, after] = [earlier?.goods ?? null, entry.goods];
    if (isEqual(before, after)) continue;
    if (!before || !after || !isEqual(omit(before, NUMBERS), omit(after, NUMBERS))) return undefined;
    changes.push({ before, after });
  }
  return changes;
}
