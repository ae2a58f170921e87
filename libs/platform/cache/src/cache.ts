import {
  DependencyUnavailableError,
  ignoreOutage,
  log,
  runInBackground,
  withTimeout,
} from '@huojia/platform/runtime';
import { bulkhead, BulkheadRejectedError, type BulkheadPolicy } from 'cockatiel';
import { LRUCache } from 'lru-cache';
import { AsyncResource } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { Counter } from 'prom-client';
import type { InvalidatedKeys, InvalidationChannel, SharedLookup, SharedStore } from './shared';

/** A value whose load began this recently is right to within a second, whatever may have been missed. */
const YOUNG_MS = 500;
const NULL_LIFETIME_MS = 10_000;
const JITTER = 0.2;
const WAIT_STEP_MS = 15;
const MAX_WAITING_LOADS = 2000;
const BYTES_PER_ENTRY = 200;

const reads = new Counter({
  name: 'huojia_cache_reads_total',
  help: 'Reads of a cache, by where the answer came from',
  labelNames: ['cache', 'source'],
});

export interface CacheOptions<Value> {
  name: string;
  /** 0 turns the cache off. */
  ttlMs: number;
  /**
   * When an entry's lifetime ends. With `mutex`, one reader loads it and the others wait. With `stale-while-revalidate`, all
   * get the entry that is there, for up to another lifetime, while one loads it in the background.
   */
  strategy: 'single-flight' | 'stale-while-revalidate';
  memory: { maxBytes: number; sizeOf: (value: Value) => number };
  /** Where values come from, and how many loads it may be given at once. */
  origin: { name: string; maxConcurrentLoads: number };
  invalidations?: InvalidationChannel;
  /** Asked before each use of a value that another reader loaded, for changes that no key can name. */
  isValid?: (value: Value) => boolean;
  entries?: SharedStore<Value>;
  /** Asked before anything is loaded or stored for a key that is not in memory. */
  exists?: (key: string) => Promise<boolean>;
}

/** Undefined means that there is no such thing, which is cached too, briefly. */
type Load<Value> = () => Promise<Value | undefined>;

/** Times are on the clock of `performance.now()`. */
interface Held<Value> {
  value: Value | undefined;
  youngUntil: number;
  freshUntil: number;
  keptUntil: number;
}

interface Flight<Value> {
  beganAt: number;
  held: Promise<Held<Value>>;
}

/** Process memory, in front of entries that all copies share, in front of the origin. */
export class Cache<Value> {
  private readonly memory: LRUCache<string, Held<Value>>;
  private readonly flights = new Map<string, Flight<Value>>();
  private readonly loads: BulkheadPolicy;
  private readonly memoryHits: Counter.Internal;

  constructor(private readonly options: CacheOptions<Value>) {
    const { maxBytes, sizeOf } = options.memory;
    this.memory = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: ({ value }, key) =>
        BYTES_PER_ENTRY + 2 * key.length + (value === undefined ? 0 : sizeOf(value)),
    });
    this.loads = bulkhead(options.origin.maxConcurrentLoads, MAX_WAITING_LOADS);
    this.memoryHits = reads.labels(options.name, 'memory');
    options.invalidations?.subscribe((keys) => this.drop(keys));
  }

  /** What `read` would give without waiting for anything, if there is such a value. */
  peek(key: string): Value | undefined {
    const held = this.memory.get(key);
    if (held?.value === undefined || performance.now() >= held.freshUntil || this.isUpToDate() !== true)
      return undefined;
    if (!this.isValid(held)) return undefined;
    this.memoryHits.inc();
    return held.value;
  }

  async getOrLoad(key: string, load: Load<Value>): Promise<Value | undefined> {
    if (this.options.ttlMs === 0) return this.fromOrigin(load);
    if (this.memory.has(key)) {
      const checking = this.isUpToDate();
      const isUpToDate = typeof checking === 'boolean' ? checking : await checking;
      const [held, now] = [this.memory.get(key), performance.now()];
      if (held && now < (isUpToDate ? held.keptUntil : held.youngUntil) && this.isValid(held)) {
        if (now >= held.freshUntil) this.refresh(key, load);
        this.memoryHits.inc();
        return held.value;
      }
    }
    return (await this.join(key, load)).value;
  }

  /** This process forgets them even when it throws, because the others could not be told. */
  async invalidate(keys: InvalidatedKeys): Promise<void> {
    if (keys.length === 0) return;
    try {
      if (keys !== 'all') await this.options.entries?.remove(keys);
      await this.options.invalidations?.publish(keys);
    } finally {
      this.drop(keys);
    }
  }

  private drop(keys: InvalidatedKeys): void {
    for (const held of [this.memory, this.flights]) {
      if (keys === 'all') held.clear();
      else for (const key of keys) held.delete(key);
    }
  }

  private isUpToDate(): boolean | Promise<boolean> {
    return this.options.invalidations?.isUpToDate() ?? true;
  }

  private isValid({ value }: Held<Value>): boolean {
    return value === undefined || (this.options.isValid?.(value) ?? true);
  }

  private refresh(key: string, load: Load<Value>): void {
    if (!this.flights.has(key)) inBackground(() => this.join(key, load));
  }

  /** Readers of one key share a flight. One that an invalidation has dropped is joined by nobody and kept nowhere. */
  private async join(key: string, load: Load<Value>, askedAt = performance.now()): Promise<Held<Value>> {
    const isUpToDate = this.flights.has(key) && (await this.isUpToDate());
    const earlier = this.flights.get(key);
    if (earlier && (isUpToDate || performance.now() - earlier.beganAt < YOUNG_MS)) {
      const held = await withTimeout(this.options.origin.name, () => earlier.held);
      return earlier.beganAt >= askedAt || this.isValid(held) ? held : this.join(key, load, askedAt);
    }
    const flight = { beganAt: performance.now(), held: this.fetch(key, load) };
    this.flights.set(key, flight);
    try {
      const held = await flight.held;
      if (this.flights.get(key) === flight && held.keptUntil > performance.now()) this.memory.set(key, held);
      return held;
    } finally {
      if (this.flights.get(key) === flight) this.flights.delete(key);
    }
  }

  private async fetch(key: string, load: Load<Value>): Promise<Held<Value>> {
    const { name, entries, exists, origin } = this.options;
    if (exists && !this.memory.has(key) && !(await exists(key))) {
      reads.inc({ cache: name, source: 'filter' });
      return { value: undefined, youngUntil: 0, freshUntil: 0, keptUntil: 0 };
    }
    while (entries && (await this.isUpToDate())) {
      const { entry, lease } = (await entries.claim(key).catch(ignoreOutage)) ?? { entry: null };
      if (entry === null) break;
      if (entry) {
        if (lease) inBackground(() => this.fill(lease, load));
        reads.inc({ cache: name, source: 'shared' });
        // An expired one is looked up again soon, by when its refresh should have ended.
        const freshUntil = performance.now() + (entry.freshMs > 0 ? entry.freshMs : WAIT_STEP_MS);
        return {
          value: entry.value,
          youngUntil: 0,
          freshUntil,
          keptUntil: freshUntil + this.graceMs(entry.value, entry.freshMs),
        };
      }
      if (lease) return this.fill(lease, load);
      await withTimeout(origin.name, () => sleep(WAIT_STEP_MS));
    }
    return this.load(load);
  }

  private async fill(
    lease: NonNullable<SharedLookup<Value>['lease']>,
    load: Load<Value>,
  ): Promise<Held<Value>> {
    const held = await this.load(load).catch(async (error: unknown) => {
      await runInBackground(() => lease.release()).catch(ignoreOutage);
      throw error;
    });
    const msUntil = (time: number): number => Math.max(1, Math.round(time - performance.now()));
    const isStored = await lease
      .fill(held.value, msUntil(held.freshUntil), msUntil(held.keptUntil))
      .catch(ignoreOutage);
    return isStored === false ? { ...held, keptUntil: 0 } : held;
  }

  private async load(load: Load<Value>): Promise<Held<Value>> {
    const beganAt = performance.now();
    const value = await this.fromOrigin(load);
    const { ttlMs } = this.options;
    // So that entries which were filled together do not expire together.
    const freshMs =
      Math.min(ttlMs, value === undefined ? NULL_LIFETIME_MS : Infinity) * (1 - JITTER * Math.random());
    const freshUntil = beganAt + freshMs;
    return {
      value,
      youngUntil: Math.min(beganAt + YOUNG_MS, freshUntil),
      freshUntil,
      keptUntil: freshUntil + this.graceMs(value, freshMs),
    };
  }

  private graceMs(value: Value | undefined, freshMs: number): number {
    return this.options.strategy === 'stale-while-revalidate' && value !== undefined && freshMs > 0
      ? this.options.ttlMs
      : 0;
  }

  private fromOrigin(load: Load<Value>): Promise<Value | undefined> {
    reads.inc({ cache: this.options.name, source: 'origin' });
    // A load that has waited is started by another request, and would get that one's deadline.
    const context = new AsyncResource('load');
    return this.loads
      .execute(() => context.runInAsyncScope(load))
      .catch((error: unknown) => {
        throw error instanceof BulkheadRejectedError
          ? new DependencyUnavailableError(this.options.origin.name, error)
          : error;
      });
  }
}

function inBackground(refresh: () => Promise<unknown>): void {
  runInBackground(refresh)
    .catch(ignoreOutage)
    .catch((error: unknown) => log.warn({ err: error }, 'A cache entry could not be refreshed'));
}
