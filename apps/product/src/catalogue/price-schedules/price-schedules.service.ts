import {
  MAX_BULK_SKUS,
  Rejection,
  type NewPriceSchedule,
  type PriceScheduleUpdate,
  type Saved,
  type SkuId,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { IdempotentRequests } from '@huojia/platform/idempotency';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { isEqual } from 'es-toolkit';
import { MAX_EDIT_IDS } from '../../changes/change-set';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { LONG_REQUEST_MS } from '../../settings';
import type { SchedulePeriod } from '../prices/next-boundary';
import type { PriceScheduleEntity } from '../prices/price-schedule.entity';
import { ScheduledPricesRepository } from '../prices/scheduled-prices.repository';
import { BoundaryWorker } from './boundary.worker';
import { PriceSchedulesRepository, type PricesBySku } from './price-schedules.repository';
import { ScheduleItemValidator } from './schedule-item-validator';

export const noSuchSchedule = (id: number): Rejection =>
  new Rejection(problem('schedule.notFound', { id }, 'id'));

/** Creates, changes and deletes price schedules. `BoundaryWorker` publishes their SKUs when they are due. */
@Injectable()
export class PriceSchedulesService {
  constructor(
    private readonly requests: IdempotentRequests,
    private readonly database: Database,
    private readonly catalogue: CatalogueWriter,
    private readonly schedules: PriceSchedulesRepository,
    private readonly prices: ScheduledPricesRepository,
    private readonly validator: ScheduleItemValidator,
    private readonly boundaries: BoundaryWorker,
  ) {}

  async create({ name, items, ...times }: NewPriceSchedule): Promise<Saved | Rejection> {
    const now = await this.prices.now(this.database);
    const period = { startTime: new Date(times.startTime ?? now), endTime: new Date(times.endTime) };
    const rejection = checkPeriod(period, now);
    if (rejection) return rejection;
    const prices = await this.validator.validate(items, 'items');
    if (prices instanceof Rejection) return prices;

    const saved = await this.database.transaction((sql) =>
      this.requests.once(sql, async () => {
        const id = await this.schedules.create(sql, { name, ...period, dueTime: period.startTime });
        await this.schedules.savePrices(sql, id, prices);
        return { id };
      }),
    );
    this.boundaries.wake();
    return saved;
  }

  /** Ends a running schedule by the database's clock, and keeps it in the list. Idempotent. */
  async end(id: number): Promise<Rejection | null> {
    const outcome = await this.database.transaction(async (sql) => {
      const stored = await this.schedules.lock(sql, id);
      if (!stored) return noSuchSchedule(id);
      const now = await this.prices.now(sql);
      if (stored.startTime && stored.startTime > now)
        return new Rejection(problem('schedule.notRunning', { name: stored.name }, 'id'));
      if (stored.endTime === null || stored.endTime > now)
        await this.schedules.update(sql, id, { endTime: now, dueTime: now, afterSkuId: 0 });
      return null;
    });
    this.boundaries.wake();
    return outcome;
  }

  async update(id: number, update: PriceScheduleUpdate): Promise<Saved | Rejection> {
    const { items, setItems, removeIds } = update;
    if (items && (setItems ?? removeIds)) return new Rejection(problem('schedule.itemsTwoWays', {}, 'items'));
    const given = await this.validator.validate(items ?? setItems ?? [], items ? 'items' : 'setItems');
    if (given instanceof Rejection) return given;
    const contradicted = removeIds?.find((skuId) => given.has(skuId));
    if (contradicted)
      return new Rejection(problem('schedule.setAndRemoved', { id: contradicted }, 'removeIds'));

    const mayRemove = items ? await this.schedules.countPrices(id) : (removeIds?.length ?? 0);
    const lane = Math.max(given.size, mayRemove) > MAX_EDIT_IDS ? 'bulk' : 'edit';
    const outcome = await this.catalogue.write(lane, async (sql, changes) => {
      const stored = await this.schedules.lock(sql, id);
      if (!stored) return noSuchSchedule(id);
      const now = await this.prices.now(sql);
      const period = {
        startTime: update.startTime === undefined ? stored.startTime : new Date(update.startTime),
        endTime: update.endTime === undefined ? stored.endTime : new Date(update.endTime),
      };
      const changedIds =
        (items ?? setItems ?? removeIds) ? await this.savePrices(sql, stored, given, update) : [];
      if (changedIds instanceof Rejection) return changedIds;
      const isMoved = !isEqual(period, { startTime: stored.startTime, endTime: stored.endTime });
      const changesTerms = isMoved || changedIds.length > 0;
      const rejection = changesTerms ? checkPeriod(period, now) : undefined;
      if (rejection) return rejection;

      const isShown = mayBeShown(stored, now);
      if (isShown) changes.addMany('sku', changedIds);
      await this.schedules.update(sql, id, {
        name: update.name ?? stored.name,
        ...(isMoved && { ...period, dueTime: isShown ? now : (period.startTime ?? now), afterSkuId: 0 }),
      });
      return { id };
    });
    this.boundaries.wake();
    return outcome;
  }

  async delete(id: number): Promise<Rejection | null> {
    const outcome = await this.database.transaction(async (sql) => {
      const stored = await this.schedules.lock(sql, id);
      if (!stored) return noSuchSchedule(id);
      const now = await this.prices.now(sql);
      const dueTime = mayBeShown(stored, now) ? now : null;
      await this.schedules.update(sql, id, { isDeleted: 1, dueTime, afterSkuId: 0 });
      return null;
    });
    this.boundaries.wake();
    return outcome;
  }

  /** Writes only the differences, and returns the SKUs whose price in this schedule has changed. */
  private async savePrices(
    sql: Sql,
    { id, isImported }: PriceScheduleEntity,
    given: PricesBySku,
    { items, removeIds = [] }: PriceScheduleUpdate,
  ): Promise<SkuId[] | Rejection> {
    const stored = await this.schedules.findPrices(sql, id);
    const unwanted = new Set(removeIds);
    const removed = [...stored.keys()].filter((skuId) => (items ? !given.has(skuId) : unwanted.has(skuId)));
    const changed = new Map([...given].filter(([skuId, price]) => stored.get(skuId) !== price));
    const added = [...changed.keys()].filter((skuId) => !stored.has(skuId));
    // Imports rely on a SKU having at most one imported offer.
    if (isImported && added[0] !== undefined)
      return new Rejection(problem('schedule.imported', { id: added[0] }, items ? 'items' : 'setItems'));
    const count = stored.size - removed.length + added.length;
    if (count === 0) return new Rejection(problem('schedule.emptied', {}, 'items'));
    if (count > Math.max(MAX_BULK_SKUS, stored.size))
      return new Rejection(problem('schedule.tooLarge', { max: MAX_BULK_SKUS }, 'setItems'));
    await this.schedules.deletePrices(sql, id, removed);
    await this.schedules.savePrices(sql, id, changed);
    return [...removed, ...changed.keys()];
  }
}

function checkPeriod({ startTime, endTime }: SchedulePeriod, now: Date): Rejection | undefined {
  if (endTime === null) return undefined;
  if (endTime <= now) return new Rejection(problem('schedule.endPassed', {}, 'endTime'));
  return startTime && endTime <= startTime
    ? new Rejection(problem('schedule.endBeforeStart', {}, 'endTime'))
    : undefined;
}

/**
 * Whether the index or a cached page may hold one of its prices by the time that this request commits. That includes a
 * schedule that starts meanwhile, and one whose end has not been published yet.
 */
function mayBeShown({ startTime, endTime, dueTime }: PriceScheduleEntity, now: Date): boolean {
  const hasStarted = startTime === null || startTime.getTime() <= now.getTime() + LONG_REQUEST_MS;
  return dueTime === null ? endTime === null : hasStarted || dueTime <= now;
}
