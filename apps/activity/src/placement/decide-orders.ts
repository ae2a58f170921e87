import type { Reservation } from '@huojia/contracts';
import type { SaleEntity } from '../sales/sale.entity';

type SaleFigures = Pick<SaleEntity, 'epoch' | 'remaining' | 'endTime' | 'isStopped' | 'isClosed'>;

/** What MySQL and the catalogue say about a batch of reservations. */
interface KnownFacts {
  storedOrderIds: Iterable<string>;
  shoppersWithLiveOrder: Iterable<string>;
  isSkuWithdrawn: boolean;
}

/**
 * Decides which reservations become placed orders and which become failed ones. Redis has accepted them all, but its
 * state may have been out of date. A reservation that needs no new row is in neither list.
 */
export function decideOrders(
  sale: SaleFigures,
  reservations: readonly Reservation[],
  { storedOrderIds, shoppersWithLiveOrder, isSkuWithdrawn }: KnownFacts,
): { placed: Reservation[]; failed: Reservation[] } {
  const decidedOrderIds = new Set(storedOrderIds);
  const buyerIds = new Set(shoppersWithLiveOrder);
  const placed: Reservation[] = [];
  const failed: Reservation[] = [];
  for (const reservation of reservations) {
    const { orderId, shopperId, epoch, acceptedAt } = reservation;
    // An order of another epoch needs no row: `OrderQueryService` reports it as failed.
    if (epoch !== sale.epoch || decidedOrderIds.has(orderId)) continue;
    decidedOrderIds.add(orderId);
    const isTooLate = sale.isClosed || (sale.isStopped && acceptedAt > sale.endTime.getTime());
    if (isTooLate || isSkuWithdrawn || buyerIds.has(shopperId) || placed.length >= sale.remaining) {
      failed.push(reservation);
    } else {
      placed.push(reservation);
      buyerIds.add(shopperId);
    }
  }
  return { placed, failed };
}
