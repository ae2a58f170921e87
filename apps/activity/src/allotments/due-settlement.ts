import type { Allotment, AllotmentSettlement } from '@huojia/contracts';
import type { StoredSale } from '../sales/stored-sale';

type SaleFigures = Pick<
  StoredSale,
  'skuId' | 'stock' | 'remaining' | 'isClosed' | 'paid' | 'paidBeforeUpgrade'
>;

/**
 * What product must be told so that an allotment agrees with its sale, or undefined when it does.
 * @param sale undefined when its creation was rolled back
 */
export function dueSettlement(
  { taken, ...allotment }: Allotment,
  sale: SaleFigures | undefined,
): AllotmentSettlement | undefined {
  if (sale?.skuId !== allotment.skuId) return { ...allotment, units: allotment.sold, isFinal: true };

  const liveOrders = sale.stock - sale.remaining;
  const units = sale.isClosed ? liveOrders : sale.stock;
  const sold = sale.paid - sale.paidBeforeUpgrade;
  // An unpaid order may still be paid or cancelled after the end.
  const isFinal = sale.isClosed === 1 && sale.paid >= liveOrders;
  const isDue = isFinal || units < allotment.units || sold > allotment.sold;
  return isDue ? { ...allotment, units, sold, isFinal } : undefined;
}
