import type { Lane } from '@huojia/contracts';
import { CATALOGUE_EXCHANGE, Publisher } from '@huojia/platform/messaging';
import { Database, type Sql } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { OutboxRelay, TableOutbox } from '@huojia/platform/outbox';
import { Injectable } from '@nestjs/common';
import { Counter } from 'prom-client';
import { OutboxEventEntity } from './outbox-event.entity';

const BATCH_SIZE = 200;
const POLL_MS = 500;
/** The pause after a batch, so that a stream of saves shares transactions and publisher confirms. */
export const LINGER_MS = 40;

const relayedEvents = new Counter({
  name: 'huojia_outbox_relayed_total',
  help: 'Events that RabbitMQ has confirmed',
  labelNames: ['lane'],
});

/** Publishes the outbox's events to RabbitMQ, at least once. Each lane has its own relay, so edits never wait for bulk. */
@Injectable()
export class OutboxWorker {
  private readonly relays: Record<Lane, OutboxRelay<OutboxEventEntity, Sql>>;

  constructor(
    private readonly publisher: Publisher,
    database: Database,
    workers: WorkerRegistry,
  ) {
    const createRelay = (lane: Lane, name: string): OutboxRelay<OutboxEventEntity, Sql> =>
      new OutboxRelay(workers, {
        name,
        outbox: new TableOutbox(database, { entity: OutboxEventEntity, where: { lane } }),
        send: (events) => this.publish(lane, events),
        batchSize: BATCH_SIZE,
        pollMs: POLL_MS,
        lingerMs: LINGER_MS,
      });
    this.relays = {
      edit: createRelay('edit', 'Relaying edits'),
      bulk: createRelay('bulk', 'Relaying bulk changes'),
    };
  }

  wake(lane: Lane): void {
    this.relays[lane].wake();
  }

  private async publish(lane: Lane, events: readonly OutboxEventEntity[]): Promise<void> {
    await this.publisher.publish(
      CATALOGUE_EXCHANGE,
      events.map(({ payload, requestId }) => ({ routingKey: lane, payload, requestId })),
    );
    relayedEvents.inc({ lane }, events.length);
  }
}
