import { fromCents, type Cents, type SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import { PriceScheduleEntity } from '../prices/price-schedule.entity';
import { ScheduledPriceEntity } from '../prices/scheduled-price.entity';

export type PricesBySku = ReadonlyMap<SkuId, Cents>;
type ScheduleFields = Partial<Omit<PriceScheduleEntity, 'id'>>;

const ROWS_PER_STATEMENT = 2000;

export const SELECT_SCHEDULE = `SELECT id, name, start_time AS startTime, end_time AS endTime, is_imported AS isImported,
  is_deleted AS isDeleted, due_time AS dueTime, after_sku_id AS afterSkuId FROM price_schedule`;

/** Writes schedules and their prices. */
@Injectable()
export class PriceSchedulesRepository {
  constructor(private readonly database: Database) {}

  lock(sql: Sql, id: number): Promise<PriceScheduleEntity | undefined> {
    return sql.first(`${SELECT_SCHEDULE} WHERE id = ? AND NOT is_deleted FOR UPDATE`, [id]);
  }

  create(sql: Sql, fields: ScheduleFields): Promise<number> {
    return sql.insert(PriceScheduleEntity, [fields]);
  }

  async update(sql: Sql, id: number, fields: ScheduleFields): Promise<void> {
    await sql.repository(PriceScheduleEntity).update({ id }, fields);
  }

  async countPrices(scheduleId: number): Promise<number> {
    return this.database.repository(ScheduledPriceEntity).countBy({ scheduleId });
  }

  async findPrices(sql: Sql, scheduleId: number): Promise<PricesBySku> {
    const rows = await sql.rows<{ skuId: SkuId; price: Cents }>(
      'SELECT sku_id AS skuId, CAST(price * 100 AS SIGNED) AS price FROM scheduled_price WHERE schedule_id = ?',
      [scheduleId],
    );
    return new Map(rows.map(({ skuId, price }) => [skuId, price]));
  }

  /** Adds the prices, or replaces those that the schedule has for the same SKUs. */
  async savePrices(sql: Sql, scheduleId: number, prices: PricesBySku): Promise<void> {
    const rows = [...prices].map(([skuId, price]) => [scheduleId, skuId, fromCents(price)]);
    for (const batch of chunk(rows, ROWS_PER_STATEMENT))
      await sql.execute('REPLACE INTO scheduled_price (schedule_id, sku_id, price) VALUES ?', [batch]);
  }

  async deletePrices(sql: Sql, scheduleId: number, skuIds: readonly SkuId[]): Promise<void> {
    for (const batch of chunk(skuIds, ROWS_PER_STATEMENT))
      await sql.execute('DELETE FROM scheduled_price WHERE schedule_id = ? AND sku_id IN (?)', [
        scheduleId,
        batch,
      ]);
  }

  /** Marks the schedules that ended this long ago as deleted, and returns a deleted one that has nothing left to publish. */
  async findPrunableId(keptDays: number): Promise<number | undefined> {
    const isExpired = 'due_time IS NULL AND end_time < NOW(3) - INTERVAL ? DAY';
    const found = await this.database.first<{ id: number; isDeleted: number }>(
      `SELECT id, is_deleted AS isDeleted FROM price_schedule
       WHERE (due_time IS NULL AND is_deleted) OR (${isExpired}) LIMIT 1`,
      [keptDays],
    );
    if (!found || found.isDeleted) return found?.id;
    // The condition is checked again, because staff may have given the schedule new dates meanwhile.
    const { affectedRows } = await this.database.execute(
      `UPDATE price_schedule SET is_deleted = 1 WHERE id = ? AND ${isExpired}`,
      [found.id, keptDays],
    );
    return affectedRows > 0 ? found.id : undefined;
  }

  /** Deletes some of a deleted schedule's prices, and the schedule with the last of them. */
  async pruneBatch(id: number): Promise<void> {
    const { affectedRows } = await this.database.execute(
      'DELETE FROM scheduled_price WHERE schedule_id = ? ORDER BY sku_id LIMIT ?',
      [id, ROWS_PER_STATEMENT],
    );
    if (affectedRows < ROWS_PER_STATEMENT) await this.database.repository(PriceScheduleEntity).delete({ id });
  }
}
