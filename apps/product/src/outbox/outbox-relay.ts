import type { Lane } from '@huojia/contracts';
import { CATALOGUE_EXCHANGE, Publisher, type OutgoingMessage } from '@huojia/platform/messaging';
import { Database } from '@huojia/platform/mysql';
import { WorkerRegistry, type PollingWorker } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { Counter } from 'prom-client';

const BATCH = 200;
/** A commit wakes the relay. Polling finds what a crash or an outage left behind. */
const POLL_MS = 500;
/** After a round, so that a stream of saves shares its transactions and confirms. A lone save never waits. */
export const GATHER_MS = 40;

const relayed = new Counter({
  name: 'huojia_outbox_relayed_total',
  help: 'Events that RabbitMQ has confirmed',
  labelNames: ['lane'],
});

/** Moves events from the outbox to RabbitMQ, at least once. Any number of copies may run. */
@Injectable()
export class OutboxRelay {
  private readonly lanes: Record<Lane, PollingWorker> = {
    edit: this.workers.register('Relaying edits', POLL_MS, () => this.relay('edit')),
    bulk: this.workers.register('Relaying bulk changes', POLL_MS, () => this.relay('bulk')),
  };

  constructor(
    private readonly database: Database,
    private readonly publisher: Publisher,
    private readonly workers: WorkerRegistry,
  ) {}

  wake(lane: Lane): void {
    this.lanes[lane].wake();
  }

  private async relay(lane: Lane): Promise<boolean> {
    const count = await this.relayBatch(lane);
    if (count > 0 && count < BATCH) await sleep(GATHER_MS);
    return count === BATCH;
  }

  private relayBatch(lane: Lane): Promise<number> {
    return this.database.transaction(async (sql) => {
      // Claimed and deleted by id, never by "id > last": ids are not given out in commit order.
      const events = await sql.rows<OutgoingMessage & { id: number }>(
        `SELECT id, lane AS routingKey, payload, request_id AS requestId FROM outbox
         WHERE lane = ? ORDER BY id LIMIT ? FOR UPDATE SKIP LOCKED`,
        [lane, BATCH],
      );
      if (events.length === 0) return 0;
      await this.publisher.publish(CATALOGUE_EXCHANGE, events);
      await sql.execute('DELETE FROM outbox WHERE id IN (?)', [events.map(({ id }) => id)]);
      relayed.inc({ lane }, events.length);
      return events.length;
    });
  }
}
