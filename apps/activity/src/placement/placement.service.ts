import type { Reservation } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { Counter } from 'prom-client';
import { OrdersRepository, type NewOrder } from '../orders/orders.repository';
import { OutboxService } from '../outbox/outbox.service';
import type { SaleEntity } from '../sales/sale.entity';
import { SalesRepository } from '../sales/sales.repository';
import { SkuOffersService } from '../sku-sync/sku-offers.service';
import { decideOrders } from './decide-orders';
import { toStoredAddress } from './to-stored-address';

const conflicts = new Counter({
  name: 'huojia_order_conflicts_total',
  help: 'Batches of orders that were retried because their sale had changed',
});

/** Turns reservations into orders. It uses optimistic locking: a batch is stored only if its sale's version is unchanged. */
@Injectable()
export class PlacementService {
  constructor(
    private readonly database: Database,
    private readonly sales: SalesRepository,
    private readonly orders: OrdersRepository,
    private readonly offers: SkuOffersService,
    private readonly outbox: OutboxService,
  ) {}

  /** Idempotent, since a reservation may be delivered more than once. */
  async placeOrders(saleId: number, reservations: readonly Reservation[]): Promise<void> {
    let sale = await this.sales.findById(saleId);
    if (!sale || reservations.length === 0) return;
    // Redis learns up to a second late that the SKU is off the shelf, so the product service is asked for each batch.
    const isSkuWithdrawn = await this.offers.isWithdrawn(sale);
    // Each conflict means that another transaction has committed, so the loop ends.
    while (sale && !(await this.tryToStore(sale, reservations, isSkuWithdrawn))) {
      conflicts.inc();
      sale = await this.sales.findById(saleId);
    }
    this.outbox.wakeRelays();
  }

  /** Returns false, and stores nothing, if the sale has changed since it was read. */
  private tryToStore(
    sale: SaleEntity,
    reservations: readonly Reservation[],
    isSkuWithdrawn: boolean,
  ): Promise<boolean> {
    const orderIds = reservations.map(({ orderId }) => orderId);
    const shopperIds = reservations.map(({ shopperId }) => shopperId);
    return this.database.transaction(async (sql) => {
      const { placed, failed } = decideOrders(sale, reservations, {
        storedOrderIds: await this.orders.findExistingIds(orderIds, sql),
        shoppersWithLiveOrder: await this.orders.findShoppersWithLiveOrder(sale.id, shopperIds, sql),
        isSkuWithdrawn,
      });
      if (placed.length + failed.length === 0) return true;
      if (!(await this.sales.takeUnitsIfUnchanged(sale, placed.length, sql))) return false;
      await this.insertOrders(sale, placed, failed, sql);
      return true;
    });
  }

  private async insertOrders(
    sale: SaleEntity,
    placed: readonly Reservation[],
    failed: readonly Reservation[],
    sql: Sql,
  ): Promise<void> {
    const payBy = new Date(Date.now() + sale.paySeconds * 1000);
    const toOrders = (reservations: readonly Reservation[], state: NewOrder['state']): NewOrder[] =>
      reservations.map(({ orderId, shopperId, address }) => ({
        orderId,
        saleId: sale.id,
        shopperId,
        address: toStoredAddress(address),
        price: sale.price,
        state,
        payBy,
      }));
    await this.orders.insert([...toOrders(placed, 'placed'), ...toOrders(failed, 'failed')], sql);
    await this.outbox.addEvents(sale, { type: 'order.placed', payBy: payBy.toISOString() }, placed, sql);
    await this.outbox.addReleases(sale, failed, sql);
  }
}
