import type { Lane } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { MAX_EDIT_IDS, type ChangeSet } from '../change-set';
import { EventSender, EVERYTHING_CHANGED } from './event-sender';
import { EventsRepository } from './events.repository';
import { FanOutJobsRepository } from './fan-out-jobs.repository';
import { FanOutWorker } from './fan-out.worker';
import { FeedOutboxRepository } from './feed-outbox.repository';

const MAX_EDITED_SKUS_PER_SECOND = 1000;

/**
 * Publishes changes that did not go through the API, such as those that change capture finds. Small ones are sent at
 * once on the edit lane, and large ones are stored as fan-out jobs.
 */
@Injectable()
export class ChangePublisher {
  private editRate = { second: 0, skus: 0 };

  constructor(
    private readonly database: Database,
    private readonly events: EventsRepository,
    private readonly sender: EventSender,
    private readonly jobs: FanOutJobsRepository,
    private readonly fanOut: FanOutWorker,
    private readonly feedOutbox: FeedOutboxRepository,
  ) {}

  /** Resolves once RabbitMQ or the database holds all of the changes, which must already be committed and visible. */
  async publish(
    changes: ChangeSet,
    lane: Lane = changes.size > MAX_EDIT_IDS ? 'bulk' : 'edit',
  ): Promise<void> {
    // The steps that need RabbitMQ come first, so that retries during its outage store no job twice.
    if (changes.everything) {
      await this.sender.send('bulk', [EVERYTHING_CHANGED]);
      await this.feedOutbox.addComparison(this.database);
    }
    const skuIds = changes.ids('sku');
    if (lane === 'bulk' || !this.reserveEditLane(skuIds.length)) return this.schedule(changes);
    await this.sender.send('edit', await this.events.buildEvents(this.database, skuIds, changes.ids('spu')));
    await this.feedOutbox.add(this.database, 'edit', skuIds);
    if ((await this.jobs.addForParents(this.database, changes, 0)) > 0) this.fanOut.wake();
  }

  /** Stores the changes as fan-out jobs, which works while RabbitMQ is down. */
  async schedule(changes: ChangeSet, delaySeconds = 0): Promise<void> {
    const goodsJobs = await this.jobs.addForGoods(this.database, changes, delaySeconds);
    const parentJobs = await this.jobs.addForParents(this.database, changes, delaySeconds);
    if (goodsJobs + parentJobs > 0) this.fanOut.wake();
  }

  /** A flood of small changes is bulk work too, and must not delay the saves that share the edit lane. */
  private reserveEditLane(skus: number): boolean {
    const second = Math.floor(performance.now() / 1000);
    if (second !== this.editRate.second) this.editRate = { second, skus: 0 };
    this.editRate.skus += skus;
    return this.editRate.skus <= MAX_EDITED_SKUS_PER_SECOND;
  }
}
