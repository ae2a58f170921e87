import type { SharedLookup, SharedStore } from '@huojia/platform/cache';
import { hash, randomUUID } from 'node:crypto';
import type { RedisConnection, Script } from '../redis-connection';
import type { InvalidationLog } from './invalidation-log';

/**
 * How long other callers wait for a load before one of them gets a lease too. The first caller may still store its
 * value.
 */
const LEASE_MS = 1000;
/** The TTL of a key that has a lease but no value yet. */
const MAX_LOAD_MS = 30_000;

const NOW = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

/**
 * Returns the entry, and grants a lease if it is missing or stale. The lease's token is the hash's `stamp`, a random
 * value that is created with the key. An invalidation deletes the key, so a load that started earlier cannot store.
 */
const LOOK_UP = `${NOW}
  local generation, newStamp = ARGV[1], ARGV[2]
  local storedGeneration, stamp, leasedUntil, freshUntil, value =
    unpack(redis.call('HMGET', KEYS[1], 'generation', 'stamp', 'leasedUntil', 'freshUntil', 'value'))
  if storedGeneration ~= generation then
    redis.call('DEL', KEYS[1])
    redis.call('HSET', KEYS[1], 'generation', generation, 'stamp', newStamp)
    redis.call('PEXPIRE', KEYS[1], ${MAX_LOAD_MS})
    stamp, leasedUntil, freshUntil, value = newStamp, false, false, false
  end
  local freshMs = (freshUntil or 0) - now
  local leaseToken = false
  if freshMs <= 0 and now >= tonumber(leasedUntil or 0) then
    redis.call('HSET', KEYS[1], 'leasedUntil', now + ${LEASE_MS})
    leaseToken = stamp
  end
  return { freshMs, leaseToken, value }`;

/** Releases a lease, and stores the value if one is given. Returns 1 if it stored one. */
const END_LEASE = `${NOW}
  local leaseToken, value, freshMs, expiresInMs = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
  if redis.call('HGET', KEYS[1], 'stamp') ~= leaseToken then return 0 end
  redis.call('HDEL', KEYS[1], 'leasedUntil')
  if not value then return 0 end
  redis.call('HSET', KEYS[1], 'value', value, 'freshUntil', now + freshMs)
  return redis.call('PEXPIRE', KEYS[1], expiresInMs)`;

/** The prefix distinguishes an empty string from a cached absence. */
const encode = (value: string | undefined): string => (value === undefined ? '' : `=${value}`);
const decode = (stored: string): string | undefined => (stored === '' ? undefined : stored.slice(1));

/**
 * A cache's shared store, with one Redis hash for each entry. The lease is kept in the entry itself, because a separate
 * lock would outlive an invalidation, and make readers wait for a load whose value cannot be stored.
 */
export class RedisCacheStore implements SharedStore<string> {
  private readonly lookUpScript: Script<[freshMs: number, leaseToken: string | null, value: string | null]>;
  private readonly endLeaseScript: Script<number>;

  constructor(
    private readonly redis: RedisConnection,
    private readonly cacheName: string,
    private readonly invalidations: InvalidationLog,
  ) {
    this.lookUpScript = redis.defineScript('lookUpCacheEntry', LOOK_UP);
    this.endLeaseScript = redis.defineScript('endCacheLease', END_LEASE);
  }

  async lookUp(key: string): Promise<SharedLookup<string>> {
    const keys = [this.redisKeyOf(key)];
    const generation = hash('md5', this.invalidations.generation, 'base64url');
    const [freshMs, leaseToken, stored] = await this.lookUpScript(keys, generation, randomUUID());
    const entry = stored === null ? undefined : { value: decode(stored), freshMs };
    if (leaseToken === null) return { entry };
    return {
      entry,
      lease: {
        store: async (value, newFreshMs, expiresInMs) =>
          (await this.endLeaseScript(keys, leaseToken, encode(value), newFreshMs, expiresInMs)) === 1,
        release: async () => {
          await this.endLeaseScript(keys, leaseToken);
        },
      },
    };
  }

  async delete(keys: readonly string[]): Promise<void> {
    const redisKeys = keys.map((key) => this.redisKeyOf(key));
    await this.redis.call((client) => {
      // A cluster rejects a command whose keys are in several slots.
      const batches = client.isCluster ? redisKeys.map((key) => [key]) : [redisKeys];
      return Promise.all(batches.map((batch) => client.unlink(batch)));
    });
  }

  private redisKeyOf(key: string): string {
    return `cache:${this.cacheName}:entry:${key}`;
  }
}
