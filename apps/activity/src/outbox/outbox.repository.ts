import { Database, type Sql } from '@huojia/platform/mysql';
import { TableOutbox } from '@huojia/platform/outbox';
import { Injectable } from '@nestjs/common';
import { OrderEventEntity } from './order-event.entity';
import { Destination, OutboxEntity } from './outbox.entity';
import type { OrderEventBatch, ReleaseBatch } from './payloads';

@Injectable()
export class OutboxRepository {
  constructor(private readonly database: Database) {}

  /** Returns the rows of one destination, as an outbox for a relay. */
  forDestination(destination: Destination): TableOutbox<OutboxEntity> {
    return new TableOutbox(this.database, { entity: OutboxEntity, where: { destination } });
  }

  async addEvents(batch: OrderEventBatch, sql: Sql): Promise<void> {
    const payload = JSON.stringify(batch);
    await sql.insert(OutboxEntity, [
      { destination: Destination.rabbitMq, payload },
      { destination: Destination.webhooks, payload },
    ]);
    await sql.insert(OrderEventEntity, [{ time: new Date(batch.shared.time), payload }]);
  }

  async addReleases(batch: ReleaseBatch, sql: Sql): Promise<void> {
    await sql.insert(OutboxEntity, [{ destination: Destination.redis, payload: JSON.stringify(batch) }]);
  }

  async countUnpublishedEvents(): Promise<number> {
    const row = await this.database.first<{ events: string | null }>(
      "SELECT SUM(JSON_LENGTH(payload, '$.orders')) AS events FROM outbox WHERE destination = ?",
      [Destination.rabbitMq],
    );
    return Number(row?.events ?? 0);
  }
}
