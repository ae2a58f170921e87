import {
  fromCents,
  Rejection,
  type Cents,
  type OrderState,
  type OwnOrder,
  type OwnOrdersQuery,
  type SaleOrder,
  type StaffOrder,
} from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { ignoreOutage, withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { Gate } from '../gate/gate';
import { readSale, readSales } from '../sales/stored-sale';
import { epochOf, OrderIds, parseOrderId } from './order-ids';

const PAGE_SIZE = 100;
/** Leaves time for MySQL when Redis is frozen. */
const GATE_MS = 400;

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
const NO_SUCH_ORDER = new Rejection("id: there is no such order, or it is another shopper's");

export function readOrders(sql: Sql, which: string, values: unknown[]): Promise<StoredOrder[]> {
  return sql.rows(
    `SELECT order_id AS orderId, sale_id AS saleId, CONVERT(shopper_id USING utf8mb4) AS shopperId,
       CAST(price * 100 AS SIGNED) AS price, state, pay_by AS payBy, create_time AS createTime
     FROM sale_order ${which}`,
    values,
  );
}

/** @param before the id of the last order of the previous page */
function readPage(sql: Sql, condition: string, values: unknown[], before = ''): Promise<StoredOrder[]> {
  return readOrders(
    sql,
    `WHERE ${condition} AND id < COALESCE((SELECT o.id FROM sale_order o WHERE o.order_id = ?), ?) ORDER BY id DESC LIMIT ?`,
    [...values, parseOrderId(before) ? before : '', Number.MAX_SAFE_INTEGER, PAGE_SIZE],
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
    private readonly gate: Gate,
  ) {}

  async ofShopper(orderId: string, shopperId: string): Promise<SaleOrder | Rejection> {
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

  /** Newest first. The first page for one sale begins with an attempt that is still queued, if there is one. */
  async allOfShopper(shopperId: string, { saleId, before }: OwnOrdersQuery): Promise<OwnOrder[]> {
    // The gate is read first, so that an attempt which is stored meanwhile is in one or the other.
    const atGate = saleId === undefined || before ? undefined : await this.orderAtGate(saleId, shopperId);
    const stored = await readPage(
      this.database,
      'shopper_id = ? AND (? IS NULL OR sale_id = ?)',
      [shopperId, saleId ?? null, saleId ?? null],
      before,
    );
    const orders: (SaleOrder & Pick<OwnOrder, 'createTime'>)[] = stored.map((order) => ({
      ...toOrder(order),
      createTime: order.createTime.toISOString(),
    }));
    if (atGate && !orders.some(({ orderId }) => orderId === atGate)) {
      const queued = await this.ofShopper(atGate, shopperId);
      if (!(queued instanceof Rejection)) orders.unshift(queued);
    }
    if (orders.length === 0) return [];

    const sales = await readSales(this.database, 'WHERE id IN (?)', [
      uniq(orders.map((order) => order.saleId)),
    ]);
    const goodsOf = new Map(sales.map(({ id, skuId, skuName, image }) => [id, { skuId, skuName, image }]));
    return orders.flatMap((order) => {
      const goods = goodsOf.get(order.saleId);
      return goods ? [{ ...order, ...goods }] : [];
    });
  }

  async ofSale(saleId: number, before?: string): Promise<StaffOrder[]> {
    const orders = await readPage(this.database, 'sale_id = ?', [saleId], before);
    return orders.map((order) => ({
      ...toOrder(order),
      shopperId: order.shopperId,
      createTime: order.createTime.toISOString(),
    }));
  }

  private async orderAtGate(saleId: number, shopperId: string): Promise<string | undefined> {
    const ticket = await withDeadline(GATE_MS, () => this.gate.ticketOf(saleId, shopperId)).catch(
      ignoreOutage,
    );
    return ticket && this.orderIds.of(saleId, ticket, shopperId);
  }
}
