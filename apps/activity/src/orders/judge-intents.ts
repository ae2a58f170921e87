import type { ReservationBatch } from '@huojia/contracts';
import type { StoredSale } from '../sales/stored-sale';

export type Intent = ReservationBatch['intents'][number];

/** Which attempts become orders. The gate has said yes to them all, and may have been wrong. */
export function judgeIntents(
  sale: Pick<StoredSale, 'epoch' | 'remaining' | 'endTime' | 'isStopped' | 'isClosed' | 'isWithdrawn'>,
  intents: readonly Intent[],
  stored: { orderIds: Iterable<string>; liveShopperIds: Iterable<string> },
): { placed: Intent[]; failed: Intent[] } {
  const [seen, served] = [new Set(stored.orderIds), new Set(stored.liveShopperIds)];
  const [placed, failed]: [Intent[], Intent[]] = [[], []];
  for (const intent of intents) {
    // One of another epoch reads as failed with no row at all.
    if (intent.epoch !== sale.epoch || seen.has(intent.orderId)) continue;
    seen.add(intent.orderId);
    const isTooLate =
      sale.isClosed === 1 || (sale.isStopped === 1 && intent.acceptedAt > sale.endTime.getTime());
    if (
      isTooLate ||
      sale.isWithdrawn === 1 ||
      served.has(intent.shopperId) ||
      placed.length >= sale.remaining
    )
      failed.push(intent);
    else {
      placed.push(intent);
      served.add(intent.shopperId);
    }
  }
  return { placed, failed };
}
