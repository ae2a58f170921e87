import { Rejection, type Lane } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { ChangeSet } from '../change-set';
import { EventsRepository } from './events.repository';
import { FanOutJobsRepository } from './fan-out-jobs.repository';
import { FanOutWorker } from './fan-out.worker';
import { FeedOutboxRepository } from './feed-outbox.repository';
import { OutboxWorker } from './outbox.worker';

/** The only way for the API to change the catalogue: a change and its events commit together, or neither does. */
@Injectable()
export class CatalogueWriter {
  private readonly listeners: (() => Promise<void>)[] = [];

  constructor(
    private readonly database: Database,
    private readonly events: EventsRepository,
    private readonly jobs: FanOutJobsRepository,
    private readonly outbox: OutboxWorker,
    private readonly fanOut: FanOutWorker,
    private readonly feedOutbox: FeedOutboxRepository,
  ) {}

  /** The listener runs after each write of this instance, before its caller gets the result. */
  afterWrite(listener: () => Promise<void>): void {
    this.listeners.push(listener);
  }

  /**
   * Runs the work in a transaction, which rolls back if the work returns a `Rejection`. Work that meets a locked row is
   * rolled back and run again, so it must have no effect outside the transaction.
   *
   * The work must add what it changes to `changes`, including the old and new SPUs of changed SKUs. It must also lock
   * the SPU's row for any change that shows on the item pages of the SPU's other SKUs (siblings), or the events would
   * miss a sibling that is being created meanwhile. A new price or stock needs no such lock.
   */
  async write<T>(lane: Lane, work: (sql: Sql, changes: ChangeSet) => Promise<T>): Promise<T> {
    let jobCount = 0;
    let replacementCount = 0;
    const result = await this.database.transaction(async (sql) => {
      const changes = new ChangeSet();
      const outcome = await work(sql, changes);
      if (outcome instanceof Rejection) return outcome;
      const events = await this.events.buildEvents(sql, changes.ids('sku'), changes.ids('spu'));
      await this.events.addToOutbox(sql, lane, events);
      await this.feedOutbox.add(sql, lane, changes.ids('sku'));
      const { replacements } = changes;
      replacementCount = replacements.length;
      if (replacementCount > 0)
        await this.events.addToOutbox(sql, 'edit', [{ skuIds: [], siblingIds: [], replacements }]);
      jobCount = await this.jobs.addForParents(sql, changes, 0);
      return outcome;
    });
    this.outbox.wake(lane);
    if (replacementCount > 0) this.outbox.wake('edit');
    if (jobCount > 0) this.fanOut.wake();
    for (const listener of this.listeners) await listener();
    return result;
  }
}
