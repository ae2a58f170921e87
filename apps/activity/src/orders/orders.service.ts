import { Code, Rejection, type SaleOrder } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { ignoreOutage, withDeadline } from '@huojia/platform/runtime';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import { AllotmentReconciler } from '../allotments/allotment-reconciler';
import { readSale, type StoredSale } from '../sales/stored-sale';
import { parseOrderId } from './order-ids';
import { OrderOutbox, recordEvents, recordReturns } from './order-outbox';
import { OrderReads, readOrders, toOrder, type StoredOrder } from './order-reads';

const EXPIRY_POLL_MS = 500;
const EXPIRY_BATCH = 1000;
const RETURN_MS = 400;

/** Paying, cancelling and expiring each lock the order's row and act only on a placed one, so exactly one of them wins. */
@Injectable()
export class OrdersService implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly reads: OrderReads,
    private readonly outbox: OrderOutbox,
    private readonly allotments: AllotmentReconciler,
    private readonly workers: WorkerRegistry,
  ) {}

  onApplicationBootstrap(): void {
    this.workers.register('Expiring unpaid orders', EXPIRY_POLL_MS, () => this.expireSome());
  }

  /** An order that is past its time, and not yet expired, still holds its unit and may be paid. */
  async markPaid(orderId: string): Promise<SaleOrder | Rejection> {
    const noSuchOrder = new Rejection('id: no such order has been placed');
    const saleId = parseOrderId(orderId)?.saleId;
    if (saleId === undefined) return noSuchOrder;
    const outcome = await this.database.transaction(async (sql) => {
      // The sale before the order, as in cancelling, so that the two cannot deadlock.
      const sale = await readSale(sql, saleId, 'FOR UPDATE');
      const [order] = await readOrders(sql, 'WHERE order_id = ? FOR UPDATE', [orderId]);
      if (!order || !sale) return noSuchOrder;
      if (order.state === 'placed') {
        await sql.execute("UPDATE sale_order SET state = 'paid' WHERE order_id = ?", [orderId]);
        await sql.execute('UPDATE sale SET paid = paid + 1 WHERE id = ?', [saleId]);
        await recordEvents(sql, sale, { type: 'order.paid' }, [order]);
      } else if (order.state !== 'paid') {
        return new Rejection(
          `id: the order is ${order.state} and holds no unit. Refund the payment`,
          Code.refundNeeded,
        );
      }
      return toOrder({ ...order, state: 'paid' });
    });
    if (!(outcome instanceof Rejection)) await this.allotments.countPayments(saleId);
    this.outbox.wake();
    return outcome;
  }

  async cancel(orderId: string, shopperId: string): Promise<SaleOrder | Rejection> {
    const before = await this.reads.ofShopper(orderId, shopperId);
    if (before instanceof Rejection) return before;
    if (before.state === 'queued')
      return new Rejection('id: the order is still queued. Cancel it once it is placed');
    if (before.state === 'placed') {
      await this.cancelPlaced(before.saleId, [orderId], 'shopper');
      // So that the shopper can buy again at once. If this fails, the outbox does it later.
      await withDeadline(RETURN_MS, () => this.outbox.returnUnits()).catch(ignoreOutage);
    }
    const after = await this.reads.ofShopper(orderId, shopperId);
    return after instanceof Rejection || after.state !== 'paid'
      ? after
      : new Rejection('id: the order is paid, so it cannot be cancelled here');
  }

  private async expireSome(): Promise<boolean> {
    const due = await readOrders(
      this.database,
      "WHERE state = 'placed' AND pay_by <= ? ORDER BY pay_by LIMIT ?",
      [new Date(), EXPIRY_BATCH],
    );
    for (const [saleId, orders] of Object.entries(groupBy(due, (order) => order.saleId))) {
      await this.cancelPlaced(
        Number(saleId),
        orders.map(({ orderId }) => orderId),
        'expired',
      );
    }
    return due.length === EXPIRY_BATCH;
  }

  private async cancelPlaced(
    saleId: number,
    orderIds: string[],
    reason: 'expired' | 'shopper',
  ): Promise<void> {
    await this.database.transaction(async (sql) => {
      const sale = await readSale(sql, saleId, 'FOR UPDATE');
      const orders = await readOrders(sql, 'WHERE order_id IN (?) FOR UPDATE', [orderIds]);
      if (sale)
        await takeBack(
          sql,
          sale,
          orders.filter(({ state }) => state === 'placed'),
          reason,
        );
    });
    this.outbox.wake();
  }
}

async function takeBack(
  sql: Sql,
  sale: StoredSale,
  orders: StoredOrder[],
  reason: 'expired' | 'shopper',
): Promise<void> {
  if (orders.length === 0) return;
  await sql.execute("UPDATE sale_order SET state = 'cancelled' WHERE order_id IN (?)", [
    orders.map(({ orderId }) => orderId),
  ]);
  await sql.execute('UPDATE sale SET remaining = remaining + ?, version = version + 1 WHERE id = ?', [
    orders.length,
    sale.id,
  ]);
  await recordEvents(sql, sale, { type: 'order.cancelled', reason }, orders);
  await recordReturns(sql, sale, orders);
}
