import type { Lane } from '@huojia/model';
import { Repeater } from '@huojia/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { IndexStore } from '../engine/index-store';
import { SearchCache } from '../search/search-cache';

const POLL_MS = 50;
const EDIT_GAP_MS = 200;
/** Each showing makes a segment that the engine must merge later, so bulk work waits while more of it is coming. */
const BULK = { lullMs: 600, mostMs: 5000 };

/** Written is not yet visible. This has the engine show it: at once after a quiet spell, and else in rounds. */
@Injectable()
export class Visibility implements OnApplicationBootstrap {
  private shownAt = -Infinity;
  private dueAt = Infinity;
  private bulkDueAt = Infinity;
  private owesClearing = false;
  private readonly showing = new Repeater('Showing changes', POLL_MS, () => this.showIfDue());

  constructor(
    private readonly store: IndexStore,
    private readonly searches: SearchCache,
  ) {}

  onApplicationBootstrap(): void {
    this.showing.start();
  }

  /** @param clearsCaches false for a write that may as well wait for cached searches to expire */
  noteWritten(lane: Lane, clearsCaches: boolean): void {
    this.owesClearing ||= clearsCaches;
    if (lane === 'edit') this.dueAt = Math.min(this.dueAt, this.shownAt + EDIT_GAP_MS);
    else this.bulkDueAt = Math.min(performance.now() + BULK.lullMs, this.shownAt + BULK.mostMs);
    this.showing.wake();
  }

  showNow(): Promise<void> {
    this.owesClearing = true;
    return this.show();
  }

  private async show(): Promise<void> {
    const clearsCaches = this.owesClearing;
    this.owesClearing = false;
    [this.shownAt, this.dueAt, this.bulkDueAt] = [performance.now(), Infinity, Infinity];
    try {
      await this.store.makeVisible();
    } catch (error) {
      this.noteWritten('edit', clearsCaches);
      throw error;
    }
    if (clearsCaches) await this.searches.clear();
  }

  private async showIfDue(): Promise<boolean> {
    if (performance.now() >= Math.min(this.dueAt, this.bulkDueAt)) await this.show();
    return false;
  }
}
