import { MAX_BATCH_SKUS, type SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { MAX_EDIT_IDS } from '../../changes/change-set';
import { idsOf } from '../../database/row';
import type { PriceScheduleEntity } from '../prices/price-schedule.entity';
import { SELECT_SCHEDULE } from './price-schedules.repository';

export interface Boundary {
  scheduleId: number;
  /** Zero or less once it is due, by the database's clock. */
  waitMs: number;
  /** 1 if its SKUs are too many for the edit lane. */
  isBulk: number;
}

/** Finds the schedules whose SKUs are due to be published, and pages through those SKUs. */
@Injectable()
export class BoundariesRepository {
  constructor(private readonly database: Database) {}

  /** Those that have not been begun come first, so that a small schedule does not wait for a large one. */
  findDueWithin(milliseconds: number, limit: number): Promise<Boundary[]> {
    return this.database.rows(
      `SELECT s.id AS scheduleId, TIMESTAMPDIFF(MICROSECOND, NOW(3), s.due_time) DIV 1000 AS waitMs,
         (SELECT 1 FROM scheduled_price WHERE schedule_id = s.id LIMIT 1 OFFSET ?) IS NOT NULL AS isBulk
       FROM price_schedule s WHERE s.due_time <= NOW(3) + INTERVAL ? MICROSECOND
       ORDER BY s.after_sku_id > 0, s.due_time LIMIT ?`,
      [MAX_EDIT_IDS, milliseconds * 1000, limit],
    );
  }

  /** Returns undefined if it is no longer due, or if another instance or an edit has locked it. */
  lockIfDue(sql: Sql, id: number): Promise<(PriceScheduleEntity & { dueTime: Date }) | undefined> {
    return sql.first(`${SELECT_SCHEDULE} WHERE id = ? AND due_time <= NOW(3) FOR UPDATE SKIP LOCKED`, [id]);
  }

  async findNextSkuIds(sql: Sql, { id, afterSkuId }: PriceScheduleEntity): Promise<SkuId[]> {
    return idsOf(
      await sql.rows<{ id: SkuId }>(
        `SELECT sku_id AS id FROM scheduled_price FORCE INDEX (PRIMARY)
         WHERE schedule_id = ? AND sku_id > ? ORDER BY sku_id LIMIT ?`,
        [id, afterSkuId, MAX_BATCH_SKUS],
      ),
    );
  }
}
