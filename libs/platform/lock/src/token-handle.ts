import type { RedisConnection } from '@huojia/platform/redis';
import { randomUUID } from 'node:crypto';
import { Mutex, RedlockMutex, type LockOptions } from 'redis-semaphore';
import type { LockHandle } from './lock';

export type LockServers = readonly [RedisConnection, ...RedisConnection[]];

/**
 * Locks by `SET NX` with a random token, on one server or on a majority of several (Redlock). redis-semaphore's own
 * renewal is turned off, because it detects no loss while a server hangs, and turns an outage into an unhandled rejection.
 */
export function createTokenHandle(servers: LockServers, name: string, leaseMs: number): Required<LockHandle> {
  const token = randomUUID();
  const withMutex = <T>(isHeld: boolean, action: (mutex: Mutex | RedlockMutex) => Promise<T>): Promise<T> => {
    const options: LockOptions = {
      identifier: token,
      // With this option, `tryAcquire` extends the lock that the token already holds.
      acquiredExternally: isHeld || undefined,
      lockTimeout: leaseMs,
      acquireAttemptsLimit: 1,
      retryInterval: 0,
      refreshInterval: 0,
    };
    if (servers.length === 1) return servers[0].call((client) => action(new Mutex(client, name, options)));
    const clients = servers.map(({ client }) => client);
    return action(new RedlockMutex(clients, name, options));
  };
  return {
    tryAcquire: () => withMutex(false, (mutex) => mutex.tryAcquire()),
    renew: () => withMutex(true, (mutex) => mutex.tryAcquire()),
    release: () => withMutex(true, (mutex) => mutex.release()),
  };
}
