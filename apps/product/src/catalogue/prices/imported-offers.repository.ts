import { fromCents, type DatedOffer, type SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import { In } from 'typeorm';
import { idsOf, mustExist } from '../../database/row';
import { nextBoundary, type SchedulePeriod } from './next-boundary';
import { PriceScheduleEntity } from './price-schedule.entity';
import { ScheduledPriceEntity } from './scheduled-price.entity';
import { PRICES_WITH_SCHEDULES, ScheduledPricesRepository } from './scheduled-prices.repository';

type OfferRow = SchedulePeriod & { skuId: SkuId; scheduleId: number; price: number };

const NAME = 'Imported offers';

/**
 * Keeps the dated offers of other platforms' files as scheduled prices. A SKU has at most one, and offers with the same
 * dates share a schedule. A caller that writes must hold the write lock, and publish the SKUs.
 */
@Injectable()
export class ImportedOffersRepository {
  constructor(private readonly prices: ScheduledPricesRepository) {}

  async find(sql: Sql, skuIds: readonly SkuId[], which: 'all' | 'notEnded'): Promise<Map<SkuId, DatedOffer>> {
    const rows = await this.findRows(sql, skuIds, which);
    return new Map(
      rows.map(({ skuId, price, startTime, endTime }) => [
        skuId,
        {
          price,
          ...(startTime && { startTime: startTime.toISOString() }),
          ...(endTime && { endTime: endTime.toISOString() }),
        },
      ]),
    );
  }

  /** Gives each SKU this offer in place of the one that it has, or none for null. */
  async replace(sql: Sql, skus: readonly { id: SkuId; offer: DatedOffer | null }[]): Promise<void> {
    if (skus.length === 0) return;
    const stored = groupBy(await this.findRows(sql, idsOf(skus), 'all'), ({ scheduleId }) => scheduleId);
    for (const [scheduleId, rows] of Object.entries(stored)) {
      await sql
        .repository(ScheduledPriceEntity)
        .delete({ scheduleId: Number(scheduleId), skuId: In(rows.map(({ skuId }) => skuId)) });
    }

    const offers = skus.flatMap(({ id, offer }) => (offer ? { skuId: id, ...offer } : []));
    for (const group of Object.values(
      groupBy(offers, ({ startTime, endTime }) => [startTime, endTime].join()),
    )) {
      const scheduleId = await this.findOrCreateSchedule(sql, mustExist(group[0]));
      await sql.insert(
        ScheduledPriceEntity,
        group.map(({ skuId, price }) => ({ scheduleId, skuId, price: String(fromCents(price)) })),
      );
    }
    if (Object.keys(stored).length > 0) await this.deleteEmptySchedules(sql);
  }

  async deleteEmptySchedules(sql: Sql): Promise<void> {
    const empty = await sql.rows<{ id: number }>(
      `SELECT id FROM price_schedule s WHERE is_imported
       AND (SELECT 1 FROM scheduled_price WHERE schedule_id = s.id LIMIT 1) IS NULL`,
    );
    if (empty.length > 0) await sql.repository(PriceScheduleEntity).delete({ id: In(idsOf(empty)) });
  }

  private findRows(sql: Sql, skuIds: readonly SkuId[], which: 'all' | 'notEnded'): Promise<OfferRow[]> {
    return sql.rowsIn(
      `SELECT p.sku_id AS skuId, s.id AS scheduleId, CAST(p.price * 100 AS SIGNED) AS price,
         s.start_time AS startTime, s.end_time AS endTime
       FROM ${PRICES_WITH_SCHEDULES} WHERE p.sku_id IN (?) AND s.is_imported AND NOT s.is_deleted
       ${which === 'notEnded' ? 'AND (s.end_time IS NULL OR s.end_time > NOW(3))' : ''}`,
      skuIds,
    );
  }

  private async findOrCreateSchedule(sql: Sql, offer: DatedOffer): Promise<number> {
    const toDate = (time: string | undefined): Date | null => (time === undefined ? null : new Date(time));
    const period = { startTime: toDate(offer.startTime), endTime: toDate(offer.endTime) };
    const found = await sql.first<{ id: number }>(
      'SELECT id FROM price_schedule WHERE end_time <=> ? AND start_time <=> ? AND is_imported AND NOT is_deleted',
      [period.endTime, period.startTime],
    );
    if (found) return found.id;
    // The caller publishes the SKUs as they are now, so only the boundaries to come are due.
    const dueTime = nextBoundary(period, await this.prices.now(sql));
    return sql.insert(PriceScheduleEntity, [{ name: NAME, ...period, isImported: 1, dueTime }]);
  }
}
