import type { RedisConnection } from '@huojia/platform/redis';
import { randomUUID } from 'node:crypto';
import { Mutex, RedlockMutex, type LockOptions } from 'redis-semaphore';
import type { Contender } from './lock';

/**
 * SET NX with a token, on one server or on a majority of several. The library's own renewal is left off: it notices
 * no loss while a server is silent, and an outage there is an unhandled rejection.
 */
export function tokenContender(
  [server, ...others]: readonly [RedisConnection, ...RedisConnection[]],
  name: string,
  leaseMs: number,
): Required<Contender> {
  const identifier = randomUUID();
  const step = <T>(isHeld: boolean, action: (mutex: Mutex | RedlockMutex) => Promise<T>): Promise<T> => {
    const options: LockOptions = {
      identifier,
      acquiredExternally: isHeld || undefined,
      lockTimeout: leaseMs,
      acquireAttemptsLimit: 1,
      retryInterval: 0,
      refreshInterval: 0,
    };
    if (others.length === 0) return server.call((client) => action(new Mutex(client, name, options)));
    return action(
      new RedlockMutex(
        [server, ...others].map(({ client }) => client),
        name,
        options,
      ),
    );
  };
  return {
    tryTake: () => step(false, (mutex) => mutex.tryAcquire()),
    renew: () => step(true, (mutex) => mutex.tryAcquire()),
    leave: () => step(true, (mutex) => mutex.release()),
  };
}
