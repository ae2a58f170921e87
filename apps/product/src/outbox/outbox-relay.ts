import { Publisher, type OutgoingEvent } from '@huojia/messaging';
import type { Lane } from '@huojia/model';
import { Database } from '@huojia/mysql';
import { Repeater } from '@huojia/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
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
export class OutboxRelay implements OnApplicationBootstrap {
  private readonly lanes: Record<Lane, Repeater> = {
    edit: new Repeater('Relaying edits', POLL_MS, () => this.relay('edit')),
    bulk: new Repeater('Relaying bulk changes', POLL_MS, () => this.relay('bulk')),
  };

  constructor(
    private readonly database: Database,
    private readonly publisher: Publisher,
  ) {}

  onApplicationBootstrap(): void {
    for (const repeater of Object.values(this.lanes)) repeater.start();
  }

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
      const events = await sql.rows<OutgoingEvent & { id: number }>(
        `SELECT id, lane, payload, request_id AS requestId FROM outbox
         WHERE lane = ? ORDER BY id LIMIT ? FOR UPDATE SKIP LOCKED`,
        [lane, BATCH],
      );
      if (events.length === 0) return 0;
      await this.publisher.publish(events);
      await sql.execute('DELETE FROM outbox WHERE id IN (?)', [events.map(({ id }) => id)]);
      relayed.inc({ lane }, events.length);
      return events.length;
    });
  }
}
