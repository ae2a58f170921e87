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
import type { CacheOptions } from './cache-options';
import type { InvalidatedKeys } from './invalidation-channel';
import type { LoadLease, SharedEntry } from './shared-store';

/** A value whose load started this recently is less than a second out of date, even if invalidations were missed. */
const RECENT_MS = 500;
/** The longest that the absence of a value is cached. */
const NEGATIVE_TTL_MS = 10_000;
/** TTLs are shortened at random by up to this share, so that entries loaded together do not expire together. */
const TTL_JITTER = 0.2;
/** How often the shared store is polled while another instance loads a value. */
const SHARED_POLL_MS = 15;
const MAX_QUEUED_LOADS = 2000;
const ENTRY_OVERHEAD_BYTES = 200;

const readsTotal = new Counter({
  name: 'huojia_cache_reads_total',
  help: 'Reads of a cache, by where the value came from',
  labelNames: ['cache', 'source'],
});

/** Resolves to undefined when the origin has no value for the key. */
type Loader<Value> = () => Promise<Value | undefined>;

/** Its times are on the clock of `performance.now()`. */
interface Entry<Value> {
  value: Value | undefined;
  /** Until then it may be served even while invalidations are being missed. */
  recentUntil: number;
  /** After this it is stale, and a read revalidates it. */
  freshUntil: number;
  /** After this it is never served. */
  expiresAt: number;
}

interface Flight<Value> {
  startedAt: number;
  entry: Promise<Entry<Value>>;
}

/** A read-through cache. It looks in the process's memory, then in an optional shared store, and then calls the origin. */
export class Cache<Value> {
  private readonly memory: LRUCache<string, Entry<Value>>;
  private readonly inFlight = new Map<string, Flight<Value>>();
  private readonly originBulkhead: BulkheadPolicy;
  private readonly memoryHits: Counter.Internal;

  constructor(private readonly options: CacheOptions<Value>) {
    const { maxBytes, sizeOf } = options.memory;
    this.memory = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: ({ value }, key) =>
        ENTRY_OVERHEAD_BYTES + 2 * key.length + (value === undefined ? 0 : sizeOf(value)),
    });
    this.originBulkhead = bulkhead(options.origin.maxConcurrentLoads, MAX_QUEUED_LOADS);
    this.memoryHits = readsTotal.labels(options.name, 'memory');
    options.invalidations?.subscribe((keys) => this.evict(keys));
  }

  /** Returns the value only if it is fresh, in memory, and can be served without waiting for anything. */
  peek(key: string): Value | undefined {
    const entry = this.memory.get(key);
    if (entry?.value === undefined || performance.now() >= entry.freshUntil) return undefined;
    if (this.isUpToDate() !== true || !this.isValid(entry)) return undefined;
    this.memoryHits.inc();
    return entry.value;
  }

  async getOrLoad(key: string, load: Loader<Value>): Promise<Value | undefined> {
    if (this.options.ttlMs === 0) return this.callOrigin(load);
    if (this.memory.has(key)) {
      const check = this.isUpToDate();
      const isUpToDate = typeof check === 'boolean' ? check : await check;
      // The entry is read after the check, which may have evicted it.
      const entry = this.memory.get(key);
      const now = performance.now();
      if (entry && now < (isUpToDate ? entry.expiresAt : entry.recentUntil) && this.isValid(entry)) {
        if (now >= entry.freshUntil && !this.inFlight.has(key))
          revalidateInBackground(() => this.singleFlight(key, load));
        this.memoryHits.inc();
        return entry.value;
      }
    }
    return (await this.singleFlight(key, load)).value;
  }

  /** Throws if the other instances could not be notified. This instance evicts the keys even then. */
  async invalidate(keys: InvalidatedKeys): Promise<void> {
    if (keys.length === 0) return;
    try {
      if (keys !== 'all') await this.options.sharedStore?.delete(keys);
      await this.options.invalidations?.publish(keys);
    } finally {
      this.evict(keys);
    }
  }

  private evict(keys: InvalidatedKeys): void {
    for (const map of [this.memory, this.inFlight]) {
      if (keys === 'all') map.clear();
      else for (const key of keys) map.delete(key);
    }
  }

  private isUpToDate(): boolean | Promise<boolean> {
    return this.options.invalidations?.isUpToDate() ?? true;
  }

  private isValid({ value }: Entry<Value>): boolean {
    return value === undefined || (this.options.isValid?.(value) ?? true);
  }

  /**
   * Concurrent readers of a key share one fetch. An invalidation removes the fetch from `inFlight`, so later readers do
   * not join it and its result is not cached.
   */
  private async singleFlight(
    key: string,
    load: Loader<Value>,
    requestedAt = performance.now(),
  ): Promise<Entry<Value>> {
    const isUpToDate = this.inFlight.has(key) && (await this.isUpToDate());
    const running = this.inFlight.get(key);
    if (running && (isUpToDate || performance.now() - running.startedAt < RECENT_MS)) {
      const entry = await withTimeout(this.options.origin.name, () => running.entry);
      if (running.startedAt >= requestedAt || this.isValid(entry)) return entry;
      return this.singleFlight(key, load, requestedAt);
    }

    const flight = { startedAt: performance.now(), entry: this.fetch(key, load) };
    this.inFlight.set(key, flight);
    try {
      const entry = await flight.entry;
      if (this.inFlight.get(key) === flight && entry.expiresAt > performance.now())
        this.memory.set(key, entry);
      return entry;
    } finally {
      if (this.inFlight.get(key) === flight) this.inFlight.delete(key);
    }
  }

  /** Gets an entry from the shared store, or else from the origin. */
  private async fetch(key: string, load: Loader<Value>): Promise<Entry<Value>> {
    const { name, sharedStore, mightExist, origin } = this.options;
    if (mightExist && !this.memory.has(key) && !(await mightExist(key))) {
      readsTotal.inc({ cache: name, source: 'filter' });
      return { value: undefined, recentUntil: 0, freshUntil: 0, expiresAt: 0 };
    }
    // While invalidations are being missed, the shared store may be out of date too.
    while (sharedStore && (await this.isUpToDate())) {
      const found = await sharedStore.lookUp(key).catch(ignoreOutage);
      if (!found) break;
      const { entry, lease } = found;
      if (entry) {
        if (lease) revalidateInBackground(() => this.loadAndShare(lease, load));
        readsTotal.inc({ cache: name, source: 'shared' });
        return this.toMemoryEntry(entry);
      }
      if (lease) return this.loadAndShare(lease, load);
      // Another instance holds the lease, and is loading the value.
      await withTimeout(origin.name, () => sleep(SHARED_POLL_MS));
    }
    return this.loadEntry(load);
  }

  private toMemoryEntry({ value, freshMs }: SharedEntry<Value>): Entry<Value> {
    // A stale entry is kept only briefly, so that the revalidated value is soon read from the shared store.
    const freshUntil = performance.now() + (freshMs > 0 ? freshMs : SHARED_POLL_MS);
    return { value, recentUntil: 0, freshUntil, expiresAt: freshUntil + this.staleWindowMs(value, freshMs) };
  }

  private async loadAndShare(lease: LoadLease<Value>, load: Loader<Value>): Promise<Entry<Value>> {
    const entry = await this.loadEntry(load).catch(async (error: unknown) => {
      await runInBackground(() => lease.release()).catch(ignoreOutage);
      throw error;
    });
    const isStored = await lease
      .store(entry.value, msUntil(entry.freshUntil), msUntil(entry.expiresAt))
      .catch(ignoreOutage);
    // If the key was invalidated during the load, the value goes to the waiting readers but is not cached.
    return isStored === false ? { ...entry, expiresAt: 0 } : entry;
  }

  private async loadEntry(load: Loader<Value>): Promise<Entry<Value>> {
    const startedAt = performance.now();
    const value = await this.callOrigin(load);
    const ttlMs = value === undefined ? Math.min(this.options.ttlMs, NEGATIVE_TTL_MS) : this.options.ttlMs;
    const freshMs = ttlMs * (1 - TTL_JITTER * Math.random());
    const freshUntil = startedAt + freshMs;
    return {
      value,
      recentUntil: Math.min(startedAt + RECENT_MS, freshUntil),
      freshUntil,
      expiresAt: freshUntil + this.staleWindowMs(value, freshMs),
    };
  }

  /** How long an entry may still be served once it is stale. */
  private staleWindowMs(value: Value | undefined, freshMs: number): number {
    const { strategy, ttlMs } = this.options;
    return strategy === 'stale-while-revalidate' && value !== undefined && freshMs > 0 ? ttlMs : 0;
  }

  private callOrigin(load: Loader<Value>): Promise<Value | undefined> {
    readsTotal.inc({ cache: this.options.name, source: 'origin' });
    // The bulkhead starts a queued load from another request's async context, whose deadline it must not inherit.
    const context = new AsyncResource('load');
    return this.originBulkhead
      .execute(() => context.runInAsyncScope(load))
      .catch((error: unknown) => {
        throw error instanceof BulkheadRejectedError
          ? new DependencyUnavailableError(this.options.origin.name, error)
          : error;
      });
  }
}

function msUntil(time: number): number {
  return Math.max(1, Math.round(time - performance.now()));
}

function revalidateInBackground(revalidate: () => Promise<unknown>): void {
  runInBackground(revalidate)
    .catch(ignoreOutage)
    .catch((error: unknown) => log.warn({ err: error }, 'A cache entry could not be revalidated'));
}
