import type { Lane } from '@huojia/contracts';
import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { IndexStore, type Completeness } from '../engine/index-store';
import type { IndexWrite } from '../search-cache/index-write';
import { SearchCache } from '../search-cache/search-cache';

const POLL_MS = 50;
const EDIT_GAP_MS = 200;
/** Each showing makes a segment that the engine must merge later, so bulk work waits while more of it is coming. */
const BULK = { lullMs: 600, mostMs: 5000 };

/** Written is not yet visible. This has the engine show it: at once after a quiet spell, and else in rounds. */
@Injectable()
export class Visibility {
  private shownAt = -Infinity;
  private dueAt = Infinity;
  private bulkDueAt = Infinity;
  private readonly unshown: IndexWrite[] = [];
  private readonly showing = this.workers.register('Showing changes', POLL_MS, () => this.showIfDue());

  constructor(
    private readonly store: IndexStore,
    private readonly searches: SearchCache,
    private readonly workers: WorkerRegistry,
  ) {}

  noteWritten(lane: Lane, ...writes: IndexWrite[]): void {
    this.unshown.push(...writes);
    if (lane === 'edit') this.dueAt = Math.min(this.dueAt, this.shownAt + EDIT_GAP_MS);
    else this.bulkDueAt = Math.min(performance.now() + BULK.lullMs, this.shownAt + BULK.mostMs);
    this.showing.wake();
  }

  /** Clears the caches as well, since a round that is under way may have the caller's write and not have told of it yet. */
  async showNow(): Promise<void> {
    await this.show();
    await this.searches.clear();
  }

  /** Moves searches to that index. Rounds show only the one in service, so it may hold writes that it does not show yet. */
  async switchTo(index: string, completeness: Completeness): Promise<void> {
    await this.store.makeVisible(index);
    await this.searches.clear(async () => {
      await this.store.putInService(index, completeness);
      await this.store.makeVisible(index);
    });
  }

  private async show(): Promise<void> {
    const writes = this.unshown.splice(0);
    [this.shownAt, this.dueAt, this.bulkDueAt] = [performance.now(), Infinity, Infinity];
    try {
      await this.store.makeVisible();
    } catch (error) {
      this.noteWritten('edit', ...writes);
      throw error;
    }
    await this.searches.announce(writes);
  }

  private async showIfDue(): Promise<boolean> {
    if (performance.now() >= Math.min(this.dueAt, this.bulkDueAt)) await this.show();
    return false;
  }
}
