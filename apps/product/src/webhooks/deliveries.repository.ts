import {
  DELIVERY_STATES,
  MAX_DELIVERIES_COUNTED,
  type DeliveryQuery,
  type DeliveryState,
} from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { idsOf } from '../database/row';
import { DeliveryEntity } from './delivery.entity';

const DEFAULT_LIMIT = 50;
const REQUEUE = "state = 'pending', state_time = NOW(3), due_time = NOW(3)";

export type NewDelivery = Pick<DeliveryEntity, 'webhookId' | 'messageId' | 'type' | 'payload' | 'lane'>;
export type ClaimedDelivery = Pick<DeliveryEntity, 'id' | 'messageId' | 'payload' | 'attempts'>;

@Injectable()
export class DeliveriesRepository {
  constructor(private readonly database: Database) {}

  /** An event that a webhook already has is not added again. */
  async add(sql: Sql, deliveries: readonly NewDelivery[]): Promise<void> {
    if (deliveries.length === 0) return;
    await sql.execute(
      'INSERT INTO webhook_delivery (webhook_id, message_id, type, payload, lane) VALUES ? ON DUPLICATE KEY UPDATE id = id',
      [
        deliveries.map(({ webhookId, messageId, type, payload, lane }) => [
          webhookId,
          messageId,
          type,
          payload,
          lane,
        ]),
      ],
    );
  }

  /** Leases the next due deliveries. If this instance dies, another sends them when the lease ends. */
  claim(webhookId: number, limit: number, leaseSeconds: number): Promise<ClaimedDelivery[]> {
    return this.database.transaction(async (sql) => {
      const claimed: ClaimedDelivery[] = [];
      for (const lane of ['edit', 'bulk']) {
        const due = await sql.rows<ClaimedDelivery>(
          `SELECT id, message_id AS messageId, payload, attempts FROM webhook_delivery FORCE INDEX (due)
           WHERE webhook_id = ? AND state = 'pending' AND lane = ? AND due_time <= NOW(3)
           ORDER BY due_time, id LIMIT ? FOR UPDATE SKIP LOCKED`,
          [webhookId, lane, limit - claimed.length],
        );
        claimed.push(...due);
      }
      await this.updateByIds(sql, idsOf(claimed), 'due_time = NOW(3) + INTERVAL ? SECOND', [leaseSeconds]);
      return claimed;
    });
  }

  markDelivered(sql: Sql, ids: readonly number[], status: number): Promise<void> {
    const assignments = `state = 'delivered', state_time = NOW(3), attempts = attempts + 1, attempt_time = NOW(3),
      status = ?, error = NULL`;
    return this.updateByIds(sql, ids, assignments, [status]);
  }

  recordFailure(
    sql: Sql,
    id: number,
    { status, error }: Pick<DeliveryEntity, 'status' | 'error'>,
    retrySeconds: number,
  ): Promise<void> {
    const assignments = `attempts = attempts + 1, attempt_time = NOW(3), status = ?, error = ?,
      due_time = NOW(3) + INTERVAL ? SECOND`;
    return this.updateByIds(sql, [id], assignments, [status, error, retrySeconds]);
  }

  /** Reads each state from its own range of the index, so that a page costs the same however long the log is. */
  async findNewestFirst(
    webhookId: number,
    { state, before = Number.MAX_SAFE_INTEGER, limit = DEFAULT_LIMIT }: DeliveryQuery,
  ): Promise<DeliveryEntity[]> {
    const found: DeliveryEntity[] = [];
    for (const each of state ? [state] : DELIVERY_STATES) {
      const query = this.database.repository(DeliveryEntity).createQueryBuilder('delivery').useIndex('log');
      const where = { webhookId, state: each, id: LessThan(before) };
      found.push(...(await query.where(where).orderBy('delivery.id', 'DESC').limit(limit).getMany()));
    }
    return found.sort((one, other) => other.id - one.id).slice(0, limit);
  }

  async count(webhookId: number, state: DeliveryState): Promise<number> {
    const row = await this.database.first<{ count: number }>(
      'SELECT COUNT(*) AS count FROM (SELECT 1 FROM webhook_delivery WHERE webhook_id = ? AND state = ? LIMIT ?) counted',
      [webhookId, state, MAX_DELIVERIES_COUNTED],
    );
    return row?.count ?? 0;
  }

  /** Returns false if the webhook has no such delivery. */
  async requeue(webhookId: number, id: number): Promise<boolean> {
    const { affectedRows } = await this.database.execute(
      `UPDATE webhook_delivery SET ${REQUEUE}, lane = 'edit' WHERE id = ? AND webhook_id = ?`,
      [id, webhookId],
    );
    return affectedRows > 0;
  }

  /** Returns how many it requeued. */
  async requeueFailed(webhookId: number, limit: number): Promise<number> {
    const { affectedRows } = await this.database.execute(
      `UPDATE webhook_delivery FORCE INDEX (log) SET ${REQUEUE} WHERE webhook_id = ? AND state = 'failed' ORDER BY id LIMIT ?`,
      [webhookId, limit],
    );
    return affectedRows;
  }

  /** Brings forward the retries that were put off by more than this many seconds. Returns how many. */
  async hasten(webhookId: number, seconds: number, limit: number): Promise<number> {
    const { affectedRows } = await this.database.execute(
      `UPDATE webhook_delivery FORCE INDEX (due) SET due_time = NOW(3)
       WHERE webhook_id = ? AND state = 'pending' AND lane IN ('edit', 'bulk') AND due_time > NOW(3) + INTERVAL ? SECOND LIMIT ?`,
      [webhookId, seconds, limit],
    );
    return affectedRows;
  }

  /** Returns how many it marked. */
  async failOlderThan(days: number, limit: number): Promise<number> {
    const { affectedRows } = await this.database.execute(
      `UPDATE webhook_delivery FORCE INDEX (age) SET state = 'failed', state_time = NOW(3)
       WHERE state = 'pending' AND state_time < NOW(3) - INTERVAL ? DAY ORDER BY state_time LIMIT ?`,
      [days, limit],
    );
    return affectedRows;
  }

  /** Returns how many it deleted. */
  async deleteOlderThan(state: DeliveryState, days: number, limit: number): Promise<number> {
    const { affectedRows } = await this.database.execute(
      'DELETE FROM webhook_delivery WHERE state = ? AND state_time < NOW(3) - INTERVAL ? DAY ORDER BY state_time LIMIT ?',
      [state, days, limit],
    );
    return affectedRows;
  }

  /** The index is forced because a scan of a small table would run into the locks of rows that it does not need. */
  private async updateByIds(
    sql: Sql,
    ids: readonly number[],
    assignments: string,
    values: readonly unknown[],
  ): Promise<void> {
    if (ids.length > 0)
      await sql.execute(`UPDATE webhook_delivery FORCE INDEX (PRIMARY) SET ${assignments} WHERE id IN (?)`, [
        ...values,
        ids,
      ]);
  }
}
