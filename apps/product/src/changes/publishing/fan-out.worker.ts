import { Database, type Sql } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { OutboxRelay, TableOutbox, type SendOutcome } from '@huojia/platform/outbox';
import { Injectable } from '@nestjs/common';
import { EventSender } from './event-sender';
import { EventsRepository } from './events.repository';
import { FanOutJobEntity } from './fan-out-job.entity';
import { FanOutJobsRepository, IS_DUE } from './fan-out-jobs.repository';
import { FeedOutboxRepository } from './feed-outbox.repository';

const POLL_MS = 250;
/** With at most this many single-page jobs due, all of them are published within about a second. */
const MAX_QUICK_JOBS = 3;

/** Publishes the events of fan-out jobs a page at a time, on the bulk lane, so that no single edit waits behind them. */
@Injectable()
export class FanOutWorker {
  private readonly relay: OutboxRelay<FanOutJobEntity, Sql>;
  /** The newest job that was due when this instance last invalidated all item pages. */
  private invalidatedUpToJobId = 0;

  constructor(
    private readonly jobs: FanOutJobsRepository,
    private readonly events: EventsRepository,
    private readonly sender: EventSender,
    private readonly feedOutbox: FeedOutboxRepository,
    database: Database,
    workers: WorkerRegistry,
  ) {
    this.relay = new OutboxRelay(workers, {
      name: 'Publishing fan-out jobs',
      outbox: new TableOutbox(database, { entity: FanOutJobEntity, where: IS_DUE }),
      send: (batch, sql) => this.publishNextPages(sql, batch),
      batchSize: 1,
      pollMs: POLL_MS,
    });
  }

  wake(): void {
    this.relay.wake();
  }

  private async publishNextPages(
    sql: Sql,
    batch: readonly FanOutJobEntity[],
  ): Promise<SendOutcome<FanOutJobEntity>> {
    const unfinished: FanOutJobEntity[] = [];
    for (const job of batch) {
      const { skuIds, spuIds, afterId } = await this.jobs.findNextPage(sql, job);
      const events = await this.events.buildEvents(sql, skuIds, spuIds);
      await this.invalidateItemPagesIfSlow(sql, afterId !== undefined);
      await this.sender.send('bulk', events);
      await this.feedOutbox.add(sql, 'bulk', skuIds);
      if (afterId === undefined) continue;
      await this.jobs.saveCursor(sql, job.id, afterId);
      unfinished.push(job);
    }
    return { unsent: unfinished, madeProgress: true };
  }

  /** An item page must show a change within a second. When the jobs will take longer, all pages are invalidated first. */
  private async invalidateItemPagesIfSlow(sql: Sql, hasMorePages: boolean): Promise<void> {
    const dueIds = await this.jobs.findNewestDueIds(sql, MAX_QUICK_JOBS + 1);
    const newestId = dueIds[0] ?? 0;
    const isSlow = hasMorePages || dueIds.length > MAX_QUICK_JOBS;
    if (!isSlow || newestId <= this.invalidatedUpToJobId) return;
    await this.sender.invalidateAllItemPages();
    this.invalidatedUpToJobId = newestId;
  }
}
