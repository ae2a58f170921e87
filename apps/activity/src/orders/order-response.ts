import { fromCents, type SaleOrder } from '@huojia/contracts';
import type { OrderFields } from './orders.repository';

/** Converts a stored order to the form that the API returns. */
export function toSaleOrder({ orderId, saleId, state, price, payBy }: OrderFields): SaleOrder {
  return {
    orderId,
    saleId,
    state,
    price: fromCents(price),
    payBy: state === 'placed' ? payBy.toISOString() : undefined,
  };
}
