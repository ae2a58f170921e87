import { fromCents } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { OrderRef } from '../reservations/order-ids';
import type { SaleEntity } from '../sales/sale.entity';
import { OrderEventRelay } from './order-event-relay';
import { OutboxRepository } from './outbox.repository';
import type { OrderChange } from './payloads';
import { ReleaseRelay } from './release-relay';
import { WebhookRelay } from './webhook-relay';

/** Records, in the transaction that changes orders, what RabbitMQ, Redis and webhooks must learn of that change. */
@Injectable()
export class OutboxService {
  constructor(
    private readonly outbox: OutboxRepository,
    private readonly eventRelay: OrderEventRelay,
    private readonly releaseRelay: ReleaseRelay,
    private readonly webhookRelay: WebhookRelay,
  ) {}

  async addEvents(
    sale: SaleEntity,
    change: OrderChange,
    orders: readonly OrderRef[],
    sql: Sql,
  ): Promise<void> {
    if (orders.length === 0) return;
    const shared = {
      ...change,
      saleId: sale.id,
      skuId: sale.skuId,
      price: fromCents(sale.price),
      time: new Date().toISOString(),
    };
    await this.outbox.addEvents({ shared, orders: orders.map(toOrderRef) }, sql);
  }

  /** The transaction must hold the lock on the sale's row, so that the sale's epoch cannot change before the commit. */
  async addReleases({ id, epoch }: SaleEntity, orders: readonly OrderRef[], sql: Sql): Promise<void> {
    if (orders.length === 0) return;
    await this.outbox.addReleases({ saleId: id, epoch, orders: orders.map(toOrderRef) }, sql);
  }

  /** Call it after the commit. */
  wakeRelays(): void {
    this.eventRelay.wake();
    this.releaseRelay.wake();
    this.webhookRelay.wake();
  }

  /** Sends the releases that wait in the outbox to Redis now, within the caller's deadline. */
  flushReleases(): Promise<void> {
    return this.releaseRelay.flush();
  }
}

/** Drops an order's other properties, which would otherwise be stored and published. */
function toOrderRef({ orderId, shopperId }: OrderRef): OrderRef {
  return { orderId, shopperId };
}
