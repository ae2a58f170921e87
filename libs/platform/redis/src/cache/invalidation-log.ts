import { Trust, type Invalidations, type Keys } from '@huojia/platform/cache';
import type { WorkerRegistry } from '@huojia/platform/nest';
import { DependencyUnavailableError, ignoreOutage } from '@huojia/platform/runtime';
import { randomUUID } from 'node:crypto';
import type { RedisConnection, Script } from '../redis-connection';

const POLL_MS = 100;
/** A copy that has not read the log for this long serves nothing old from memory. */
const TRUST_MS = 700;
export const LEASE_MS = 20;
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
   * read began within the lease, so that an invalidation holds in all copies once `LEASE_MS` have passed.
   */
  reading: 'polling' | 'leased';
  /** False while changes may not be reaching whoever invalidates this cache. */
  hearsChanges?: () => boolean;
}

interface Lease {
  endsAt: number;
  isCurrent: boolean | Promise<boolean>;
}

/** Numbered, unlike pub/sub, so that a copy can tell when it has missed one. */
export class InvalidationLog implements Invalidations {
  private readonly append: Script<number>;
  private readonly readAfter: Script<[string, number, (string | null)[]]>;
  private readonly key: string;
  private readonly listeners: ((keys: Keys) => void)[] = [];
  private seen = { generation: '', latest: 0 };
  private lease?: Lease;
  private readonly trust = new Trust(TRUST_MS);

  constructor(
    private readonly redis: RedisConnection,
    private readonly workers: WorkerRegistry,
    name: string,
    private readonly options: LogOptions,
  ) {
    this.key = `cache:${name}:log`;
    this.append = redis.script('appendInvalidation', APPEND);
    this.readAfter = redis.script('readInvalidations', READ);
  }

  /** Changes when all is invalidated, and when Redis restarts, since it may then bring back deleted entries. */
  get generation(): string {
    if (!this.seen.generation.startsWith(this.redis.runId)) throw new DependencyUnavailableError('redis');
    return this.seen.generation;
  }

  listen(drop: (keys: Keys) => void): void {
    if (this.listeners.push(drop) === 1 && this.options.reading === 'polling')
      this.workers.register('Reading invalidations', POLL_MS, () => this.read());
  }

  isCurrent(): boolean | Promise<boolean> {
    if (this.options.reading === 'leased') return this.readUnlessLeased();
    return this.trust.holds && (this.options.hearsChanges?.() ?? true);
  }

  async announce(keys: Keys): Promise<void> {
    await this.append([this.key], randomUUID(), keys === 'all' ? '' : JSON.stringify(keys));
    // So that this copy's next entries are of the new generation.
    if (keys === 'all') await this.read();
  }

  private readUnlessLeased(): boolean | Promise<boolean> {
    const now = performance.now();
    if (this.lease && now < this.lease.endsAt) return this.lease.isCurrent;
    const reading = this.read().then(() => true, ignoreOutage);
    const lease: Lease = {
      endsAt: now + LEASE_MS,
      isCurrent: reading.then((hasRead = false): boolean => (lease.isCurrent = hasRead)),
    };
    return (this.lease = lease).isCurrent;
  }

  private drop(keys: Keys): void {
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
    this.trust.confirm(beganAt);
  }
}
