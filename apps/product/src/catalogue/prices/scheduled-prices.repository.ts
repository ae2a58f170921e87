import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { mustExist } from '../../database/row';
import { winnerOf, type ScheduledPrice } from './price-in-force';

/** Joins the prices `p` to their schedules `s`. The few prices of one SKU are the cheaper side to start from. */
export const PRICES_WITH_SCHEDULES =
  'scheduled_price p STRAIGHT_JOIN price_schedule s ON s.id = p.schedule_id';

/** An imported offer applies only below the regular price of `sku_info k`, as on the platform that it came from. */
const appliesAt = (time: string): string =>
  `NOT s.is_deleted AND (s.start_time IS NULL OR s.start_time <= ${time})
   AND (s.end_time IS NULL OR s.end_time > ${time}) AND (NOT s.is_imported OR p.price < k.price)`;

/** The price in force of `sku_info k`, for a query that needs no more than that. It agrees with `pricesInForce`. */
export const PRICE_IN_FORCE = `COALESCE(
  (SELECT MIN(p.price) FROM ${PRICES_WITH_SCHEDULES} WHERE p.sku_id = k.id AND ${appliesAt('NOW(3)')}), k.price)`;

/** The select list of the stored `Prices` of `sku_info k`. */
export const SELECT_PRICES =
  'CAST(k.price * 100 AS SIGNED) AS price, CAST(k.list_price * 100 AS SIGNED) AS listPrice';

/**
 * Reads scheduled prices. Each read compares the schedules with the database's clock, so a price is in force from its
 * first millisecond, on every instance, and with no write.
 */
@Injectable()
export class ScheduledPricesRepository {
  /** Returns the scheduled price of each SKU that has one in force, now or at the given time. */
  async findInForce(sql: Sql, skuIds: readonly SkuId[], time?: Date): Promise<Map<SkuId, ScheduledPrice>> {
    const winners = new Map<SkuId, ScheduledPrice>();
    if (skuIds.length === 0) return winners;
    const rows = await sql.rows<ScheduledPrice & { skuId: SkuId }>(
      `SELECT p.sku_id AS skuId, s.id AS scheduleId, CAST(p.price * 100 AS SIGNED) AS price, s.end_time AS endTime
       FROM ${PRICES_WITH_SCHEDULES} STRAIGHT_JOIN sku_info k ON k.id = p.sku_id
       WHERE p.sku_id IN (?) AND ${appliesAt(time ? '?' : 'NOW(3)')}`,
      time ? [skuIds, time, time] : [skuIds],
    );
    for (const row of rows) winners.set(row.skuId, winnerOf(winners.get(row.skuId) ?? row, row));
    return winners;
  }

  async now(sql: Sql): Promise<Date> {
    return mustExist(await sql.first<{ now: Date }>('SELECT NOW(3) AS now')).now;
  }
}
