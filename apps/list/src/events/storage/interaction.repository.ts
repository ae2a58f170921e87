import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import type { Topic } from '../identity/topic';
import type { Interaction } from './interaction.entity';

/** The date is read as text, because the driver would shift it by the process's time zone. */
const SELECT = `SELECT topic, CAST(day AS CHAR) AS day, visitor, spu_id AS spuId, source, time, page_id AS pageId,
  hit_index AS hitIndex, is_clicked AS isClicked, is_converted AS isConverted, event_cents AS eventCents,
  order_cents AS orderCents FROM interaction i`;

const withBooleans = (row: Interaction): Interaction => ({
  ...row,
  isClicked: Boolean(Number(row.isClicked)),
  isConverted: Boolean(Number(row.isConverted)),
});

@Injectable()
export class InteractionRepository {
  constructor(private readonly database: Database) {}

  async findByVisitors(sql: Sql, visitors: readonly number[], fromDay: string): Promise<Interaction[]> {
    const rows = await sql.rows<Interaction>(`${SELECT} WHERE visitor IN (?) AND i.day >= ?`, [
      uniq(visitors),
      fromDay,
    ]);
    return rows.map(withBooleans);
  }

  /** Returns the latest days' first. */
  async listOfTopic(topic: Topic, after: number, limit: number): Promise<Interaction[]> {
    const rows = await this.database.rows<Interaction>(
      `${SELECT} WHERE topic = ? AND time > ? ORDER BY i.day DESC LIMIT ?`,
      [topic, after, limit],
    );
    return rows.map(withBooleans);
  }

  async save(sql: Sql, interactions: readonly Interaction[]): Promise<void> {
    await sql.execute(
      `INSERT INTO interaction (topic, day, visitor, spu_id, source, time, page_id, hit_index, is_clicked,
         is_converted, event_cents, order_cents) VALUES ?
       ON DUPLICATE KEY UPDATE is_clicked = VALUES(is_clicked), is_converted = VALUES(is_converted),
         event_cents = VALUES(event_cents), order_cents = VALUES(order_cents)`,
      [
        interactions.map((row) => [
          row.topic,
          row.day,
          row.visitor,
          row.spuId,
          row.source,
          row.time,
          row.pageId,
          row.hitIndex,
          row.isClicked,
          row.isConverted,
          row.eventCents,
          row.orderCents,
        ]),
      ],
    );
  }
}
