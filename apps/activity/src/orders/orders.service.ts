import { Code, Rejection, type SaleOrder } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Database } from '@huojia/platform/mysql';
import { ignoreOutage, withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { SoldCountReporter } from '../allotments/sold-count-reporter';
import { OutboxService } from '../outbox/outbox.service';
import { parseOrderId } from '../reservations/order-ids';
import { SalesRepository } from '../sales/sales.repository';
import { OrderQueryService } from './order-query.service';
import { toSaleOrder } from './order-response';
import { OrdersRepository } from './orders.repository';

const RELEASE_TIMEOUT_MS = 400;

const notPlaced = (orderId: string): Rejection =>
  new Rejection(problem('order.notPlaced', { orderId }, 'id'));

/**
 * Pays and cancels orders. Each change locks the order's row and acts only on a placed order, so when a payment races a
 * cancellation or an expiry, exactly one of them takes effect.
 */
@Injectable()
export class OrdersService {
  constructor(
    private readonly database: Database,
    private readonly orders: OrdersRepository,
    private readonly sales: SalesRepository,
    private readonly queries: OrderQueryService,
    private readonly outbox: OutboxService,
    private readonly soldCounts: SoldCountReporter,
  ) {}

  /** An overdue order that has not been expired yet still holds its unit, so it may be paid. */
  async markPaid(orderId: string): Promise<SaleOrder | Rejection> {
    const saleId = parseOrderId(orderId)?.saleId;
    if (saleId === undefined) return notPlaced(orderId);
    const outcome = await this.database.transaction(async (sql) => {
      const sale = await this.sales.lockById(saleId, sql);
      const [order] = await this.orders.lockByIds([orderId], sql);
      if (!order || !sale) return notPlaced(orderId);
      if (order.state === 'cancelled' || order.state === 'failed')
        return new Rejection(
          problem('order.refundNeeded', { orderId, state: order.state }, 'id'),
          Code.refundNeeded,
        );
      if (order.state === 'placed') {
        await this.orders.updateState([order], 'paid', sql);
        await this.sales.incrementPaid(saleId, sql);
        await this.outbox.addEvents(sale, { type: 'order.paid' }, [order], sql);
      }
      return { ...toSaleOrder(order), state: 'paid' as const, payBy: undefined };
    });
    if (!(outcome instanceof Rejection)) await this.soldCounts.report(saleId);
    this.outbox.wakeRelays();
    return outcome;
  }

  async cancelForShopper(orderId: string, shopperId: string): Promise<SaleOrder | Rejection> {
    const before = await this.queries.getForShopper(orderId, shopperId);
    if (before instanceof Rejection) return before;
    if (before.state === 'queued') return new Rejection(problem('order.stillQueued', {}, 'id'));
    if (before.state === 'placed') {
      await this.cancelPlaced(before.saleId, [orderId], 'shopper');
      // The unit is released now so that the shopper can buy again at once. If that fails, the relay does it later.
      await withDeadline(RELEASE_TIMEOUT_MS, () => this.outbox.flushReleases()).catch(ignoreOutage);
    }
    const after = await this.queries.getForShopper(orderId, shopperId);
    if (after instanceof Rejection || after.state !== 'paid') return after;
    return new Rejection(problem('order.alreadyPaid', {}, 'id'));
  }

  /** Cancels those of a sale's orders that are still placed, and returns their units to the sale. */
  async cancelPlaced(
    saleId: number,
    orderIds: readonly string[],
    reason: 'expired' | 'shopper',
  ): Promise<void> {
    await this.database.transaction(async (sql) => {
      const sale = await this.sales.lockById(saleId, sql);
      const orders = await this.orders.lockByIds(orderIds, sql);
      const placed = orders.filter(({ state }) => state === 'placed');
      if (!sale || placed.length === 0) return;
      await this.orders.updateState(placed, 'cancelled', sql);
      await this.sales.returnUnits(saleId, placed.length, sql);
      await this.outbox.addEvents(sale, { type: 'order.cancelled', reason }, placed, sql);
      await this.outbox.addReleases(sale, placed, sql);
    });
    this.outbox.wakeRelays();
  }
}
