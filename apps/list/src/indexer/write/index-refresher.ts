import type { Lane } from '@huojia/contracts';
import { WorkerRegistry, type PollingWorker } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { IndexWriteFeed } from '../../engine/events/index-write-feed';
import type { IndexWrite } from '../../engine/events/index-written.event';
import { IndexStore, type Completeness } from '../../engine/index-store';

const POLL_MS = 50;
/** An edit is refreshed at once, unless the last refresh was less than this long ago. */
const EDIT_INTERVAL_MS = 100;
/** Each refresh makes a segment that must be merged later, so bulk work is debounced while more of it is coming. */
const BULK_DEBOUNCE_MS = 600;
const BULK_MAX_WAIT_MS = 5000;

/** Decides when the index is refreshed, which makes writes searchable, and then publishes their "index written" events. */
@Injectable()
export class IndexRefresher {
  private refreshedAt = -Infinity;
  private editDueAt = Infinity;
  private bulkDueAt = Infinity;
  private readonly pending: IndexWrite[] = [];
  private readonly worker: PollingWorker;

  constructor(
    private readonly store: IndexStore,
    private readonly feed: IndexWriteFeed,
    workers: WorkerRegistry,
  ) {
    this.worker = workers.register('Refreshing the index', POLL_MS, () => this.refreshIfDue());
  }

  schedule(lane: Lane, writes: readonly IndexWrite[]): void {
    this.pending.push(...writes);
    if (lane === 'edit') this.editDueAt = Math.min(this.editDueAt, this.refreshedAt + EDIT_INTERVAL_MS);
    else this.bulkDueAt = Math.min(performance.now() + BULK_DEBOUNCE_MS, this.refreshedAt + BULK_MAX_WAIT_MS);
    this.worker.wake();
  }

  /** Resolves when every search on every instance, cached or not, shows all that was written before. */
  async refreshNow(): Promise<void> {
    await this.refresh();
    // A refresh that is already running may have taken the caller's write, and not have published it yet.
    await this.feed.publishBarrier();
  }

  /** Moves searches to this index. It is refreshed first, because scheduled refreshes cover only the index in service. */
  async switchTo(index: string, completeness: Completeness): Promise<void> {
    await this.store.refresh(index);
    await this.feed.publishBarrier(async () => {
      await this.store.putInService(index, completeness);
      await this.store.refresh(index);
    });
  }

  private async refreshIfDue(): Promise<void> {
    // An edit that is due before the next poll does not wait for that poll.
    const earlyMs = this.editDueAt - performance.now();
    if (earlyMs > 0 && earlyMs < POLL_MS) await sleep(Math.ceil(earlyMs) + 1);
    if (performance.now() >= Math.min(this.editDueAt, this.bulkDueAt)) await this.refresh();
  }

  private async refresh(): Promise<void> {
    const writes = this.pending.splice(0);
    this.refreshedAt = performance.now();
    this.editDueAt = Infinity;
    this.bulkDueAt = Infinity;
    try {
      await this.store.refresh();
    } catch (error) {
      this.schedule('edit', writes);
      throw error;
    }
    await this.feed.publish(writes);
  }
}
