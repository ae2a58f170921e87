import { MAX_BATCH_SKUS, type Lane } from '@huojia/contracts';
import { WorkerRegistry, type PollingWorker } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { EventSender } from '../../changes/publishing/event-sender';
import { idsOf } from '../../database/row';
import { nextBoundary } from '../prices/next-boundary';
import { SkusRepository } from '../skus/skus.repository';
import { BoundariesRepository } from './boundaries.repository';
import { PriceSchedulesRepository } from './price-schedules.repository';

const POLL_MS = 250;
/** This many small schedules are published within about half a second. More that are due together are bulk work. */
const MAX_QUICK_SCHEDULES = 25;

/**
 * Publishes a schedule's SKUs when it starts or ends, so that the index and cached pages follow the price in force. Each
 * page commits with its events and its cursor, so any instance resumes after a crash, and a missed boundary stays due.
 */
@Injectable()
export class BoundaryWorker {
  private readonly worker: PollingWorker;
  private hasBacklog = false;

  constructor(
    private readonly catalogue: CatalogueWriter,
    private readonly boundaries: BoundariesRepository,
    private readonly schedules: PriceSchedulesRepository,
    private readonly skus: SkusRepository,
    private readonly sender: EventSender,
    workers: WorkerRegistry,
  ) {
    this.worker = workers.register('Publishing scheduled prices', POLL_MS, () => this.publishDue());
  }

  wake(): void {
    this.worker.wake();
  }

  /** Publishes one page of each schedule that is due. Returns whether to look again at once. */
  private async publishDue(): Promise<boolean> {
    const upcoming = await this.boundaries.findDueWithin(POLL_MS, MAX_QUICK_SCHEDULES + 1);
    const due = upcoming.filter(({ waitMs }) => waitMs <= 0);
    const hasBacklog = due.length > MAX_QUICK_SCHEDULES;
    if (hasBacklog && !this.hasBacklog) await this.sender.invalidateAllItemPages();
    this.hasBacklog = hasBacklog;

    let madeProgress = false;
    for (const { scheduleId, isBulk } of due)
      if (await this.publishNextPage(scheduleId, isBulk || hasBacklog ? 'bulk' : 'edit')) madeProgress = true;
    if (madeProgress) return true;

    // A boundary that comes before the next poll is waited for, so that the interval adds nothing to its lag.
    const waits = upcoming.map(({ waitMs }) => waitMs).filter((waitMs) => waitMs > 0);
    if (waits.length > 0) await sleep(Math.min(...waits));
    return waits.length > 0;
  }

  private publishNextPage(scheduleId: number, lane: Lane): Promise<boolean> {
    return this.catalogue.write(lane, async (sql, changes) => {
      const schedule = await this.boundaries.lockIfDue(sql, scheduleId);
      if (!schedule) return false;
      const skuIds = await this.boundaries.findNextSkuIds(sql, schedule);
      const cursor = skuIds[MAX_BATCH_SKUS - 1];
      // Item pages must not wait for the later pages, and a page that is loaded from now on has the new price.
      if (cursor !== undefined && schedule.afterSkuId === 0) await this.sender.invalidateAllItemPages();

      // A SKU that somebody has locked goes without a new revision. Its event is enough to bring the new price.
      await this.skus.touch(sql, idsOf(await this.skus.lockAvailable(sql, skuIds)));
      changes.addMany('sku', skuIds);
      const nextDueTime = schedule.isDeleted ? null : nextBoundary(schedule, schedule.dueTime);
      await this.schedules.update(
        sql,
        scheduleId,
        cursor === undefined ? { afterSkuId: 0, dueTime: nextDueTime } : { afterSkuId: cursor },
      );
      return true;
    });
  }
}
