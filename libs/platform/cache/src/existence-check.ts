import { ignoreOutage, runInBackground, withTimeout } from '@huojia/platform/runtime';
import { setTimeout as sleep } from 'node:timers/promises';

/** However many unknown ids come, the origin is asked about them only this often, or when a batch is full. */
const GAP_MS = 25;

export interface IdFilter {
  mightContain(id: number): Promise<boolean>;
  add(ids: readonly number[]): Promise<void>;
}

interface Batch {
  ids: Set<number>;
  existing: Promise<Set<number>>;
}

/** A filter always lags the database, so its "no" is only a hint. It is confirmed by a read that many ids share. */
export class ExistenceCheck {
  private open?: Batch;
  private askedAt = -Infinity;

  constructor(
    private readonly filter: IdFilter,
    private readonly origin: { name: string; maxIds: number; existing: (ids: number[]) => Promise<number[]> },
  ) {}

  async mayExist(id: number): Promise<boolean> {
    if (await this.filter.mightContain(id).catch(ignoreOutage)) return true;
    if (!this.open || this.open.ids.size >= this.origin.maxIds) this.open = this.openBatch();
    const { ids, existing } = this.open;
    ids.add(id);
    return (await withTimeout(this.origin.name, () => existing)).has(id);
  }

  /** An id never joins a read that has begun, which may be older than its row. */
  private openBatch(): Batch {
    const ids = new Set<number>();
    const existing = runInBackground(async () => {
      await sleep(Math.max(0, this.askedAt + GAP_MS - performance.now()));
      if (this.open?.ids === ids) this.open = undefined;
      this.askedAt = performance.now();
      const found = await this.origin.existing([...ids]);
      await this.filter.add(found).catch(ignoreOutage);
      return new Set(found);
    });
    // Every reader may have run out of time before it fails.
    existing.catch(() => undefined);
    return { ids, existing };
  }
}
