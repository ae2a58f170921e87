import { Heartbeat, type InvalidatedKeys, type InvalidationChannel } from '@huojia/platform/cache';
import type { WorkerRegistry } from '@huojia/platform/nest';
import { DependencyUnavailableError, ignoreOutage } from '@huojia/platform/runtime';
import { randomUUID } from 'node:crypto';
import { REDIS, type RedisConnection, type Script } from '../redis-connection';

const POLL_MS = 100;
/** In `polling` mode, an instance that has not read the log for this long is no longer up to date. */
const POLL_TIMEOUT_MS = 700;
/** In `on-demand` mode, one read of the log serves all cache hits for this long. */
export const LOG_READ_TTL_MS = 20;
const MAX_ENTRIES = 200;

/** Appends an entry of keys. An empty string invalidates everything, by starting a new generation. */
const APPEND = `
  local newGeneration, keys = ARGV[1], ARGV[2]
  if keys == '' then return redis.call('HSET', KEYS[1], 'generation', newGeneration) end
  redis.call('HSETNX', KEYS[1], 'generation', newGeneration)
  local sequence = redis.call('HINCRBY', KEYS[1], 'latest', 1)
  redis.call('HSET', KEYS[1], sequence, keys)
  return redis.call('HDEL', KEYS[1], sequence - ${MAX_ENTRIES})`;

/** Returns the entries after a sequence number. If Redis was emptied, it starts a new generation. */
const READ_AFTER = `
  local newGeneration, after = ARGV[1], tonumber(ARGV[2])
  local head = redis.call('HMGET', KEYS[1], 'generation', 'latest')
  if not head[1] then redis.call('HSETNX', KEYS[1], 'generation', newGeneration) end
  local latest = tonumber(head[2] or 0)
  local entries = {}
  if latest - after <= ${MAX_ENTRIES} then
    for sequence = after + 1, latest do entries[#entries + 1] = redis.call('HGET', KEYS[1], sequence) end
  end
  return { head[1] or newGeneration, latest, entries }`;

export interface InvalidationLogOptions {
  /**
   * `polling` reads the log ten times a second, so a cache hit never waits for Redis. `on-demand` reads it before a hit,
   * so an invalidation is in effect on every instance `LOG_READ_TTL_MS` after it was published.
   */
  mode: 'polling' | 'on-demand';
  /** In `polling` mode, returns false while changes may not be reaching the code that invalidates the cache. */
  isReceivingChanges?: () => boolean;
}

interface RecentRead {
  expiresAt: number;
  /** A promise only while the read is running, so that later hits need not await anything. */
  hasSucceeded: boolean | Promise<boolean>;
}

/**
 * Carries a cache's invalidations between instances, through a log in a Redis hash. Unlike pub/sub messages, its entries
 * have sequence numbers, so an instance can see that it has missed one, and then clears its whole cache.
 */
export class InvalidationLog implements InvalidationChannel {
  private readonly key: string;
  private readonly appendScript: Script<number>;
  private readonly readScript: Script<[generation: string, latest: number, entries: (string | null)[]]>;
  private readonly listeners: ((keys: InvalidatedKeys) => void)[] = [];
  private readonly heartbeat = new Heartbeat(POLL_TIMEOUT_MS);
  private position = { generation: '', sequence: 0 };
  private recentRead?: RecentRead;

  constructor(
    private readonly redis: RedisConnection,
    workers: WorkerRegistry,
    cacheName: string,
    private readonly options: InvalidationLogOptions,
  ) {
    this.key = `cache:${cacheName}:log`;
    this.appendScript = redis.defineScript('appendInvalidation', APPEND);
    this.readScript = redis.defineScript('readInvalidations', READ_AFTER);
    if (options.mode === 'polling')
      workers.register('Reading invalidations', POLL_MS, () => this.readNewEntries());
  }

  /**
   * Shared entries of another generation are ignored. The generation changes when everything is invalidated, and when
   * Redis restarts, since a restart may bring deleted entries back.
   */
  get generation(): string {
    if (!this.position.generation.startsWith(this.redis.runId)) throw new DependencyUnavailableError(REDIS);
    return this.position.generation;
  }

  subscribe(listener: (keys: InvalidatedKeys) => void): void {
    this.listeners.push(listener);
  }

  async publish(keys: InvalidatedKeys): Promise<void> {
    await this.appendScript([this.key], randomUUID(), keys === 'all' ? '' : JSON.stringify(keys));
    // This instance must learn the new generation before it stores another entry.
    if (keys === 'all') await this.readNewEntries();
  }

  isUpToDate(): boolean | Promise<boolean> {
    if (this.options.mode === 'on-demand') return this.readOnDemand();
    return this.heartbeat.isAlive && (this.options.isReceivingChanges?.() ?? true);
  }

  private readOnDemand(): boolean | Promise<boolean> {
    const now = performance.now();
    if (this.recentRead && now < this.recentRead.expiresAt) return this.recentRead.hasSucceeded;
    const read: RecentRead = {
      expiresAt: now + LOG_READ_TTL_MS,
      hasSucceeded: this.readNewEntries()
        .then(() => true, ignoreOutage)
        .then((hasSucceeded = false) => {
          read.hasSucceeded = hasSucceeded;
          return hasSucceeded;
        }),
    };
    this.recentRead = read;
    return read.hasSucceeded;
  }

  private async readNewEntries(): Promise<void> {
    const startedAt = performance.now();
    const { runId } = this.redis;
    const after = this.position.sequence;
    const [storedGeneration, latest, entries] = await this.readScript([this.key], randomUUID(), after);

    const generation = runId + storedGeneration;
    const received = entries.filter((entry) => entry !== null);
    const hasGap = received.length !== latest - after;
    if (hasGap || generation !== this.position.generation) this.notify('all');
    else for (const entry of received) this.notify(JSON.parse(entry) as string[]);
    this.position = { generation, sequence: latest };
    this.heartbeat.record(startedAt);
  }

  private notify(keys: InvalidatedKeys): void {
    for (const listener of this.listeners) listener(keys);
  }
}
