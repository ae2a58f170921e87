import { ignoreOutage, runInBackground, withTimeout } from '@huojia/platform/runtime';
import { setTimeout as sleep } from 'node:timers/promises';

/** However many unknown ids arrive, the origin is queried only this often, unless a batch fills up. */
const MIN_QUERY_INTERVAL_MS = 25;

/** A probabilistic set of ids, such as a Bloom filter. */
export interface IdFilter {
  mightContain(id: number): Promise<boolean>;
  add(ids: readonly number[]): Promise<void>;
}

interface Origin {
  /** The dependency's name in timeout errors. */
  name: string;
  maxBatchSize: number;
  findExisting: (ids: number[]) => Promise<number[]>;
}

interface Batch {
  ids: Set<number>;
  existing: Promise<Set<number>>;
}

/**
 * Protects an origin from requests for ids that do not exist (cache penetration). A filter always lags the database,
 * so an id that it lacks is still checked with the origin, but in one query with many others.
 */
export class ExistenceCheck {
  private openBatch?: Batch;
  private lastQueryAt = -Infinity;

  constructor(
    private readonly filter: IdFilter,
    private readonly origin: Origin,
  ) {}

  async mightExist(id: number): Promise<boolean> {
    if (await this.filter.mightContain(id).catch(ignoreOutage)) return true;
    if (!this.openBatch || this.openBatch.ids.size >= this.origin.maxBatchSize)
      this.openBatch = this.scheduleBatch();
    const { ids, existing } = this.openBatch;
    ids.add(id);
    return (await withTimeout(this.origin.name, () => existing)).has(id);
  }

  private scheduleBatch(): Batch {
    const ids = new Set<number>();
    const existing = runInBackground(async () => {
      await sleep(Math.max(0, this.lastQueryAt + MIN_QUERY_INTERVAL_MS - performance.now()));
      // No id may join a query that has started, because its row may be newer than the query.
      if (this.openBatch?.ids === ids) this.openBatch = undefined;
      this.lastQueryAt = performance.now();
      const found = await this.origin.findExisting([...ids]);
      await this.filter.add(found).catch(ignoreOutage);
      return new Set(found);
    });
    // If every caller has timed out when the query fails, its rejection would otherwise be unhandled.
    existing.catch(() => undefined);
    return { ids, existing };
  }
}
