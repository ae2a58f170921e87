/** The JSON that the outbox's rows store. Rows survive an upgrade, so later versions must still read these shapes. */
import type { OrderEvent } from '@huojia/contracts';
import type { OrderRef } from '../reservations/order-ids';

export type OrderChange =
  | { type: 'order.placed'; payBy: string }
  | { type: 'order.paid' }
  | { type: 'order.cancelled'; reason: 'expired' | 'shopper' };

/** The same change to several orders of one sale. It is stored as one row, and published as one event per order. */
export interface OrderEventBatch {
  shared: OrderChange & { saleId: number; skuId: number; price: number; time: string };
  orders: OrderRef[];
}

export const eventsOf = ({ shared, orders }: OrderEventBatch): OrderEvent[] =>
  orders.map((order) => ({ ...shared, ...order }));

/** Orders that were cancelled or have failed, and whose units are still reserved in Redis. */
export interface ReleaseBatch {
  saleId: number;
  /** The sale's epoch at the time that MySQL freed the units. */
  epoch: number;
  orders: OrderRef[];
}
