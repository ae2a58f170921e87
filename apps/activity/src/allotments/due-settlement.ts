import type { Allotment, AllotmentSettlement } from '@huojia/contracts';
import type { SaleEntity } from '../sales/sale.entity';

type SaleFigures = Pick<
  SaleEntity,
  'skuId' | 'stock' | 'remaining' | 'isClosed' | 'paid' | 'paidBeforeUpgrade'
>;

/**
 * Computes the settlement that makes an allotment agree with its sale. Returns undefined if they agree already.
 * @param sale is undefined if its creation was rolled back
 */
export function computeDueSettlement(
  { taken, ...allotment }: Allotment,
  sale: SaleFigures | undefined,
): AllotmentSettlement | undefined {
  // The sale does not exist or has moved to another SKU, so it needs none of this allotment's unsold units.
  if (sale?.skuId !== allotment.skuId) return { ...allotment, units: allotment.sold, isFinal: true };

  const liveOrders = sale.stock - sale.remaining;
  const units = sale.isClosed ? liveOrders : sale.stock;
  const sold = sale.paid - sale.paidBeforeUpgrade;
  // An unpaid order may still be paid or cancelled after the sale has closed.
  const isFinal = sale.isClosed && sale.paid >= liveOrders;
  const isDue = isFinal || units < allotment.units || sold > allotment.sold;
  return isDue ? { ...allotment, units, sold, isFinal } : undefined;
}
