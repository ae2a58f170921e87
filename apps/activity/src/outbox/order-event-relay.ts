import type { OrderEvent } from '@huojia/contracts';
import {
  OrderQueueUpgrade,
  ORDERS_EXCHANGE,
  ORDERS_QUEUE,
  Publisher,
  QueueAdmin,
  type OutgoingMessage,
} from '@huojia/platform/messaging';
import type { Sql } from '@huojia/platform/mysql';
import { MetricsService, WorkerRegistry } from '@huojia/platform/nest';
import { OutboxRelay } from '@huojia/platform/outbox';
import { ignoreOutage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import type { Gauge } from 'prom-client';
import { SoldCountReporter } from '../allotments/sold-count-reporter';
import { Destination, type OutboxEntity } from './outbox.entity';
import { OutboxRepository } from './outbox.repository';
import { eventsOf, type OrderEventBatch } from './payloads';

const POLL_MS = 500;
/** A row holds up to 1,000 events. */
const ROWS_PER_BATCH = 5;

/** Publishes order events from the outbox to RabbitMQ, at least once, for the shop's other systems. */
@Injectable()
export class OrderEventRelay {
  private readonly relay: OutboxRelay<OutboxEntity, Sql>;

  constructor(
    private readonly outbox: OutboxRepository,
    private readonly publisher: Publisher,
    private readonly queues: QueueAdmin,
    private readonly soldCounts: SoldCountReporter,
    queueUpgrade: OrderQueueUpgrade,
    metrics: MetricsService,
    workers: WorkerRegistry,
  ) {
    this.relay = new OutboxRelay(workers, {
      name: 'Publishing order events',
      outbox: outbox.forDestination(Destination.rabbitMq),
      canSend: () => queueUpgrade.canPublish(),
      send: (rows) => this.publish(rows),
      batchSize: ROWS_PER_BATCH,
      pollMs: POLL_MS,
    });
    metrics.registerGauge({
      name: 'huojia_order_events_waiting',
      help: 'Order events that no consumer has read, by where they wait',
      labelNames: ['place'],
      collect: (gauge) => this.collectBacklog(gauge),
    });
  }

  wake(): void {
    this.relay.wake();
  }

  private async publish(rows: readonly OutboxEntity[]): Promise<void> {
    const batches = rows.map(({ payload }) => JSON.parse(payload) as OrderEventBatch);
    const payments = batches.filter(({ shared }) => shared.type === 'order.paid');
    for (const saleId of uniq(payments.map(({ shared }) => shared.saleId)))
      await this.soldCounts.report(saleId);
    // This throws if the queue has been deleted, until a new connection declares it again. Without this check,
    // publishing would succeed if the shop had bound another queue to the exchange, and the deleted queue would miss
    // the events.
    await this.queues.countWaiting({ name: ORDERS_QUEUE });
    await this.publisher.publish(ORDERS_EXCHANGE, batches.flatMap(eventsOf).map(toMessage));
  }

  private async collectBacklog(gauge: Gauge): Promise<void> {
    const [inOutbox, inQueue] = await Promise.all([
      this.outbox.countUnpublishedEvents().catch(ignoreOutage),
      this.queues.countWaiting({ name: ORDERS_QUEUE }).catch(ignoreOutage),
    ]);
    if (inOutbox !== undefined) gauge.set({ place: 'outbox' }, inOutbox);
    if (inQueue !== undefined) gauge.set({ place: 'queue' }, inQueue);
  }
}

const toMessage = (event: OrderEvent): OutgoingMessage => ({
  routingKey: event.type,
  payload: JSON.stringify(event),
});
