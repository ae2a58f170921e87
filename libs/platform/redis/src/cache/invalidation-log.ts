import { Heartbeat, type InvalidatedKeys, type InvalidationChannel } from '@huojia/platform/cache';
import type { WorkerRegistry } from '@huojia/platform/nest';
import { DependencyUnavailableError, ignoreOutage } from '@huojia/platform/runtime';
import { randomUUID } from 'node:crypto';
import type { RedisConnection, Script } from '../redis-connection';

const POLL_MS = 100;
/** A copy that has not read the log for this long serves nothing old from memory. */
const TRUST_MS = 700;
export const LOG_READ_TTL_MS = 20;
const ENTRIES_KEPT = 200;

/** An emptied Redis has no generation, and gets a new one. */
const OPEN = `
  redis.call('HSETNX', KEYS[1], 'generation', ARGV[1])`;

const APPEND = `${OPEN}
  if ARGV[2] == '' then return redis.call('HSET', KEYS[1], 'generation', ARGV[1]) end
  local number = redis.call('HINCRBY', KEYS[1], 'latest', 1)
  redis.call('HSET', KEYS[1], number, ARGV[2])
  return redis.call('HDEL', KEYS[1], number - ${ENTRIES_KEPT})`;

const READ = `
  local head = redis.call('HMGET', KEYS[1], 'generation', 'latest')
  if not head[1] then ${OPEN} end
  local latest, entries = tonumber(head[2] or 0), {}
  local after = tonumber(ARGV[2])
  if latest - after <= ${ENTRIES_KEPT} then
    for number = after + 1, latest do entries[#entries + 1] = redis.call('HGET', KEYS[1], number) end
  end
  return { head[1] or ARGV[1], latest, entries }`;

export interface LogOptions {
  /**
   * `polling` reads the log ten times a second, so a hit waits for no call. `leased` reads it before a hit, unless a
   * read began within the lease, so that an invalidation holds in all copies once `LOG_READ_TTL_MS` have passed.
   */
  mode: 'polling' | 'on-demand';
  /** False while changes may not be reaching whoever invalidates this cache. */
  isReceivingChanges?: () => boolean;
}

interface Lease {
  endsAt: number;
  isUpToDate: boolean | Promise<boolean>;
}

/** Numbered, unlike pub/sub, so that a copy can tell when it has missed one. */
export class InvalidationLog implements InvalidationChannel {
  private readonly append: Script<number>;
  private readonly readAfter: Script<[string, number, (string | null)[]]>;
  private readonly key: string;
  private readonly listeners: ((keys: InvalidatedKeys) => void)[] = [];
  private seen = { generation: '', latest: 0 };
  private lease?: Lease;
  private readonly trust = new Heartbeat(TRUST_MS);

  constructor(
    private readonly redis: RedisConnection,
    private readonly workers: WorkerRegistry,
    name: string,
    private readonly options: LogOptions,
  ) {
    this.key = `cache:${name}:log`;
    this.append = redis.defineScript('appendInvalidation', APPEND);
    this.readAfter = redis.defineScript('readInvalidations', READ);
  }

  /** Changes when all is invalidated, and when Redis restarts, since it may then bring back deleted entries. */
  get generation(): string {
    if (!this.seen.generation.startsWith(this.redis.runId)) throw new DependencyUnavailableError('redis');
    return this.seen.generation;
  }

  subscribe(drop: (keys: InvalidatedKeys) => void): void {
    if (this.listeners.push(drop) === 1 && this.options.mode === 'polling')
      this.workers.register('Reading invalidations', POLL_MS, () => this.read());
  }

  isUpToDate(): boolean | Promise<boolean> {
    if (this.options.mode === 'on-demand') return this.readUnlessLeased();
    return this.trust.isAlive && (this.options.isReceivingChanges?.() ?? true);
  }

  async publish(keys: InvalidatedKeys): Promise<void> {
    await this.append([this.key], randomUUID(), keys === 'all' ? '' : JSON.stringify(keys));
    // So that this copy's next entries are of the new generation.
    if (keys === 'all') await this.read();
  }

  private readUnlessLeased(): boolean | Promise<boolean> {
    const now = performance.now();
    if (this.lease && now < this.lease.endsAt) return this.lease.isUpToDate;
    const reading = this.read().then(() => true, ignoreOutage);
    const lease: Lease = {
      endsAt: now + LOG_READ_TTL_MS,
      isUpToDate: reading.then((hasRead = false): boolean => (lease.isUpToDate = hasRead)),
    };
    return (this.lease = lease).isUpToDate;
  }

  private drop(keys: InvalidatedKeys): void {
    for (const listener of this.listeners) listener(keys);
  }

  private async read(): Promise<void> {
    const [beganAt, { runId }, after] = [performance.now(), this.redis, this.seen.latest];
    const [stored, latest, entries] = await this.readAfter([this.key], randomUUID(), after);
    const generation = runId + stored;
    const heard = entries.filter((entry) => entry !== null);
    if (generation !== this.seen.generation || heard.length !== latest - after) this.drop('all');
    else for (const entry of heard) this.drop(JSON.parse(entry) as string[]);
    this.seen = { generation, latest };
    this.trust.record(beganAt);
  }
}
