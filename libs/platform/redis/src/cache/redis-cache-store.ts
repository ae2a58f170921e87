import type { SharedLookup, SharedStore } from '@huojia/platform/cache';
import { hash, randomUUID } from 'node:crypto';
import type { RedisConnection, Script } from '../redis-connection';
import type { InvalidationLog } from './invalidation-log';

/** How long others wait for a load before one of them tries too. The first may still store its value. */
const LEASE_MS = 1000;
const LONGEST_LOAD_MS = 30_000;

const NOW = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

/** The stamp is made with the key and goes with it, so a fill that began before an invalidation finds another. */
const CLAIM = `${NOW}
  local held = redis.call('HMGET', KEYS[1], 'generation', 'stamp', 'leasedUntil', 'freshUntil', 'value')
  if held[1] ~= ARGV[1] then
    redis.call('DEL', KEYS[1])
    redis.call('HSET', KEYS[1], 'generation', ARGV[1], 'stamp', ARGV[2])
    redis.call('PEXPIRE', KEYS[1], ${LONGEST_LOAD_MS})
    held = { ARGV[1], ARGV[2], false, false, false }
  end
  local freshMs = (held[4] or 0) - now
  local stamp = false
  if freshMs <= 0 and now >= tonumber(held[3] or 0) then
    redis.call('HSET', KEYS[1], 'leasedUntil', now + ${LEASE_MS})
    stamp = held[2]
  end
  return { freshMs, stamp, held[5] }`;

const FILL = `${NOW}
  if redis.call('HGET', KEYS[1], 'stamp') ~= ARGV[1] then return 0 end
  redis.call('HDEL', KEYS[1], 'leasedUntil')
  if not ARGV[2] then return 0 end
  redis.call('HSET', KEYS[1], 'value', ARGV[2], 'freshUntil', now + ARGV[3])
  return redis.call('PEXPIRE', KEYS[1], ARGV[4])`;

/** The lease is the mutex too: a separate lock would outlive an invalidation, and make readers wait for a useless load. */
export class RedisCacheStore implements SharedStore<string> {
  private readonly claimKey: Script<[number, string | null, string | null]>;
  private readonly fillKey: Script<number>;

  constructor(
    private readonly redis: RedisConnection,
    private readonly name: string,
    private readonly log: InvalidationLog,
  ) {
    this.claimKey = redis.defineScript('claimEntry', CLAIM);
    this.fillKey = redis.defineScript('fillEntry', FILL);
  }

  async claim(key: string): Promise<SharedLookup<string>> {
    const keys = [this.keyOf(key)];
    const [freshMs, stamp, stored] = await this.claimKey(
      keys,
      hash('md5', this.log.generation, 'base64url'),
      randomUUID(),
    );
    // The first character tells an empty value from none.
    const entry =
      stored === null ? undefined : { value: stored === '' ? undefined : stored.slice(1), freshMs };
    if (stamp === null) return { entry };
    return {
      entry,
      lease: {
        fill: async (value, ...times) =>
          (await this.fillKey(keys, stamp, value === undefined ? '' : `=${value}`, ...times)) === 1,
        release: async () => {
          await this.fillKey(keys, stamp);
        },
      },
    };
  }

  async remove(keys: readonly string[]): Promise<void> {
    const names = keys.map((key) => this.keyOf(key));
    // A cluster refuses a command whose keys are in several slots.
    await this.redis.call((client) =>
      Promise.all(
        (client.isCluster ? names.map((name) => [name]) : [names]).map((some) => client.unlink(some)),
      ),
    );
  }

  private keyOf(key: string): string {
    return `cache:${this.name}:entry:${key}`;
  }
}
