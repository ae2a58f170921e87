import {
  fromCents,
  Refusal,
  type Cents,
  type SaleOrder,
  type OrderState,
  type StaffOrder,
} from '@huojia/model';
import { Database, type Sql } from '@huojia/mysql';
import { Injectable } from '@nestjs/common';
import { readSale } from '../sales/stored-sale';
import { epochOf, OrderIds, parseOrderId } from './order-ids';

const PAGE_SIZE = 100;

export interface StoredOrder {
  orderId: string;
  saleId: number;
  shopperId: string;
  price: Cents;
  state: Exclude<OrderState, 'queued'>;
  payBy: Date;
  createTime: Date;
}

/** The same for another's order, so that it tells nothing of it. */
const NO_SUCH_ORDER = new Refusal("id: there is no such order, or it is another shopper's");

export function readOrders(sql: Sql, which: string, values: unknown[]): Promise<StoredOrder[]> {
  return sql.rows(
    `SELECT order_id AS orderId, sale_id AS saleId, CONVERT(shopper_id USING utf8mb4) AS shopperId,
       CAST(price * 100 AS SIGNED) AS price, state, pay_by AS payBy, create_time AS createTime
     FROM sale_order ${which}`,
    values,
  );
}

export function toOrder({ orderId, saleId, state, price, payBy }: StoredOrder): SaleOrder {
  return {
    orderId,
    saleId,
    state,
    price: fromCents(price),
    payBy: state === 'placed' ? payBy.toISOString() : undefined,
  };
}

@Injectable()
export class OrderReads {
  constructor(
    private readonly database: Database,
    private readonly orderIds: OrderIds,
  ) {}

  async ofShopper(orderId: string, shopperId: string): Promise<SaleOrder | Refusal> {
    const parsed = parseOrderId(orderId);
    if (!parsed) return NO_SUCH_ORDER;
    const { saleId, ticket } = parsed;
    // The epoch first: once it has moved on, an order that is not there can never come.
    const sale = await readSale(this.database, saleId);
    const [stored] = await readOrders(this.database, 'WHERE order_id = ?', [orderId]);
    if (stored) return stored.shopperId === shopperId ? toOrder(stored) : NO_SUCH_ORDER;
    if (!sale || this.orderIds.of(saleId, ticket, shopperId) !== orderId) return NO_SUCH_ORDER;
    return { orderId, saleId, state: sale.epoch === epochOf(ticket) ? 'queued' : 'failed' };
  }

  async ofSale(saleId: number, before = ''): Promise<StaffOrder[]> {
    const orders = await readOrders(
      this.database,
      'WHERE sale_id = ? AND id < COALESCE((SELECT o.id FROM sale_order o WHERE o.order_id = ?), ?) ORDER BY id DESC LIMIT ?',
      [saleId, parseOrderId(before) ? before : '', Number.MAX_SAFE_INTEGER, PAGE_SIZE],
    );
    return orders.map((order) => ({
      ...toOrder(order),
      shopperId: order.shopperId,
      createTime: order.createTime.toISOString(),
    }));
  }
}
