import { ProductClient } from '@huojia/platform/clients';
import type { Sql } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { OutboxRelay } from '@huojia/platform/outbox';
import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import { Destination, type OutboxEntity } from './outbox.entity';
import { OutboxRepository } from './outbox.repository';
import { eventsOf, type OrderEventBatch } from './payloads';

const POLL_MS = 500;
const ROWS_PER_BATCH = 10;
/** This keeps a request well under product's limit of 1 MB. */
const EVENTS_PER_CALL = 1000;

/** Hands order events from the outbox to product, at least once, for the shop's webhooks. */
@Injectable()
export class WebhookRelay {
  private readonly relay: OutboxRelay<OutboxEntity, Sql>;

  constructor(outbox: OutboxRepository, product: ProductClient, workers: WorkerRegistry) {
    this.relay = new OutboxRelay(workers, {
      name: 'Handing order events to webhooks',
      outbox: outbox.forDestination(Destination.webhooks),
      send: async (rows) => {
        const events = rows.flatMap(({ payload }) => eventsOf(JSON.parse(payload) as OrderEventBatch));
        for (const batch of chunk(events, EVENTS_PER_CALL)) await product.addOrderEvents(batch);
      },
      batchSize: ROWS_PER_BATCH,
      pollMs: POLL_MS,
    });
  }

  wake(): void {
    this.relay.wake();
  }
}
