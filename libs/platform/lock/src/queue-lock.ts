import type { RedisConnection } from '@huojia/platform/redis';
import { randomUUID } from 'node:crypto';
import type { Contender } from './lock';

/**
 * Holders and waiters stand in one queue, each with a lease that its tries and renewals extend. A writer holds the
 * lock at the head, and a reader when no writer is before it. So none starves, and one that dies is passed over.
 */
const STAND = `
  local queue, leases, me, leaseMs, isRenewal = KEYS[1], KEYS[2], ARGV[1], tonumber(ARGV[2]), ARGV[3] == '1'
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  -- If the leases alone were evicted, a dead holder would stand at the head for ever.
  if redis.call('EXISTS', leases) == 0 then redis.call('DEL', queue) end
  for _, gone in ipairs(redis.call('ZRANGEBYSCORE', leases, '-inf', now)) do
    redis.call('ZREM', queue, gone)
    redis.call('ZREM', leases, gone)
  end
  if not redis.call('ZSCORE', queue, me) then
    if isRenewal then return 0 end
    redis.call('ZADD', queue, (redis.call('ZRANGE', queue, -1, -1, 'WITHSCORES')[2] or 0) + 1, me)
  end
  redis.call('ZADD', leases, now + leaseMs, me)
  local lastEnd = redis.call('ZRANGE', leases, -1, -1, 'WITHSCORES')[2]
  for _, key in ipairs(KEYS) do redis.call('PEXPIREAT', key, lastEnd) end

  local place = redis.call('ZRANK', queue, me)
  if place == 0 then return 1 end
  if me:sub(1, 1) == 'w' then return 0 end
  for _, other in ipairs(redis.call('ZRANGE', queue, 0, place - 1)) do
    if other:sub(1, 1) == 'w' then return 0 end
  end
  return 1`;

const LEAVE = `for _, key in ipairs(KEYS) do redis.call('ZREM', key, ARGV[1]) end`;

export function queueContenders(
  redis: RedisConnection,
): (name: string, leaseMs: number, role: 'reader' | 'writer') => Contender {
  const [stand, leave] = [
    redis.defineScript<number>('standInQueue', STAND),
    redis.defineScript('leaveQueue', LEAVE),
  ];
  return (name, leaseMs, role) => {
    const [keys, me] = [[`lock:{${name}}:queue`, `lock:{${name}}:leases`], `${role}:${randomUUID()}`];
    return {
      tryTake: async () => (await stand(keys, me, leaseMs, 0)) === 1,
      renew: async () => (await stand(keys, me, leaseMs, 1)) === 1,
      leave: () => leave(keys, me),
    };
  };
}
