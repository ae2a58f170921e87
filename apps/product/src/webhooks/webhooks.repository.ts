import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { idsOf } from '../database/row';
import { WebhookEntity } from './webhook.entity';

const IS_ACTIVE = 'w.is_enabled AND (w.paused_until IS NULL OR w.paused_until <= NOW(3))';

@Injectable()
export class WebhooksRepository {
  constructor(private readonly database: Database) {}

  async findAll(sql: Sql = this.database): Promise<WebhookEntity[]> {
    return sql.repository(WebhookEntity).find({ order: { id: 'ASC' } });
  }

  async exists(id: number): Promise<boolean> {
    return this.database.repository(WebhookEntity).existsBy({ id });
  }

  /** Returns undefined if it is deleted, disabled or paused. */
  findActive(id: number): Promise<Pick<WebhookEntity, 'id' | 'url' | 'secret' | 'outages'> | undefined> {
    return this.database.first(
      `SELECT id, url, secret, outages FROM webhook w WHERE id = ? AND ${IS_ACTIVE}`,
      [id],
    );
  }

  async findIdsWithDueDeliveries(): Promise<number[]> {
    const isDue = (lane: string): string =>
      `(SELECT MIN(due_time) FROM webhook_delivery WHERE webhook_id = w.id AND state = 'pending' AND lane = '${lane}') <= NOW(3)`;
    return idsOf(
      await this.database.rows(
        `SELECT id FROM webhook w WHERE ${IS_ACTIVE} AND (${isDue('edit')} OR ${isDue('bulk')})`,
      ),
    );
  }

  create(sql: Sql, webhook: Pick<WebhookEntity, 'url' | 'events' | 'secret'>): Promise<number> {
    return sql.insert(WebhookEntity, [webhook]);
  }

  /** It also ends a pause, since whoever changes a webhook has usually mended its receiver. */
  async update(
    id: number,
    fields: Partial<Pick<WebhookEntity, 'url' | 'events' | 'secret' | 'isEnabled' | 'outages'>>,
  ): Promise<void> {
    await this.database.repository(WebhookEntity).update({ id }, { ...fields, pausedUntil: null });
  }

  async pause(id: number, seconds: number): Promise<void> {
    await this.database.execute(
      'UPDATE webhook SET outages = outages + 1, paused_until = NOW(3) + INTERVAL ? SECOND WHERE id = ?',
      [seconds, id],
    );
  }

  async delete(id: number): Promise<void> {
    await this.database.repository(WebhookEntity).delete({ id });
  }
}
