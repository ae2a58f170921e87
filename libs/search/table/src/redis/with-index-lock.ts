import { problem } from '@huojia/messages';
import { Mutex } from 'redis-semaphore';
import { TableError } from '../table-error';
import { tableKeys } from './keys';
import type { RedisClient } from './with-redis';

const LOCK_TTL_MS = 6000;

/**
 * Keeps two commands from indexing the same table at once. The lock only avoids wasted work, so losing it is not an
 * error: versions keep two runs from undoing each other's writes, and each run verifies its own result.
 */
export async function withIndexLock<T>(redis: RedisClient, name: string, work: () => Promise<T>): Promise<T> {
  const key = tableKeys(name).lock;
  const options = { lockTimeout: LOCK_TTL_MS, refreshInterval: 0 };
  // The wait is long enough for the lock of a killed run to expire.
  const lock = new Mutex(redis, key, { ...options, acquireTimeout: LOCK_TTL_MS + 1000, retryInterval: 100 });
  if (!(await lock.tryAcquire()))
    throw new TableError(problem('tableIndex.conflict', { kind: 'locked', name }));

  const renew = (): void => {
    const held = new Mutex(redis, key, { ...options, identifier: lock.identifier, acquiredExternally: true });
    held.tryAcquire().catch(() => undefined);
  };
  const renewal = setInterval(renew, LOCK_TTL_MS / 4);
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    await lock.release().catch(() => undefined);
  }
}
