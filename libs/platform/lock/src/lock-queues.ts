import type { RedisConnection, Script } from '@huojia/platform/redis';
import { randomUUID } from 'node:crypto';
import type { LockHandle } from './lock';

/** Joins the queue or extends the caller's lease in it. Returns 1 if the caller now holds the lock. */
const ACQUIRE = `
  local queue, leases = KEYS[1], KEYS[2]
  local token, leaseMs, isRenewal = ARGV[1], tonumber(ARGV[2]), ARGV[3] == '1'
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  -- If only the leases were evicted, a dead holder would stay at the head of the queue for ever.
  if redis.call('EXISTS', leases) == 0 then redis.call('DEL', queue) end
  for _, expired in ipairs(redis.call('ZRANGEBYSCORE', leases, '-inf', now)) do
    redis.call('ZREM', queue, expired)
    redis.call('ZREM', leases, expired)
  end
  if not redis.call('ZSCORE', queue, token) then
    if isRenewal then return 0 end
    redis.call('ZADD', queue, (redis.call('ZRANGE', queue, -1, -1, 'WITHSCORES')[2] or 0) + 1, token)
  end
  redis.call('ZADD', leases, now + leaseMs, token)
  local lastExpiry = redis.call('ZRANGE', leases, -1, -1, 'WITHSCORES')[2]
  for _, key in ipairs(KEYS) do redis.call('PEXPIREAT', key, lastExpiry) end

  local function isWriter(member) return member:sub(1, 1) == 'w' end
  local rank = redis.call('ZRANK', queue, token)
  if rank == 0 then return 1 end
  if isWriter(token) then return 0 end
  for _, earlier in ipairs(redis.call('ZRANGE', queue, 0, rank - 1)) do
    if isWriter(earlier) then return 0 end
  end
  return 1`;

const RELEASE = `for _, key in ipairs(KEYS) do redis.call('ZREM', key, ARGV[1]) end`;

/**
 * The Redis side of fair and read-write locks. A lock's holders and waiters are in one queue, each with a lease that its
 * attempts and renewals extend. A writer holds the lock when it is at the head, and a reader when no writer is ahead of
 * it. So no caller starves, and one that dies is removed when its lease expires.
 */
export class LockQueues {
  private readonly acquireScript: Script<number>;
  private readonly releaseScript: Script<null>;

  constructor(redis: RedisConnection) {
    this.acquireScript = redis.defineScript('acquireQueuedLock', ACQUIRE);
    this.releaseScript = redis.defineScript('releaseQueuedLock', RELEASE);
  }

  createHandle(name: string, leaseMs: number, role: 'reader' | 'writer'): LockHandle {
    const keys = [`lock:{${name}}:queue`, `lock:{${name}}:leases`];
    const token = `${role}:${randomUUID()}`;
    return {
      tryAcquire: async () => (await this.acquireScript(keys, token, leaseMs, 0)) === 1,
      renew: async () => (await this.acquireScript(keys, token, leaseMs, 1)) === 1,
      release: () => this.releaseScript(keys, token),
    };
  }
}
