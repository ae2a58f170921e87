import { RedisConnection } from '@huojia/platform/redis';
import type { OnApplicationShutdown, OnModuleInit } from '@nestjs/common';
import { omit } from 'es-toolkit';
import { LeasedLock } from './leased-lock';
import type { Lock } from './lock';
import { LockQueues } from './lock-queues';
import { ReentrantLock } from './reentrant-lock';
import { createTokenHandle, type LockServers } from './token-handle';

/**
 * This is much shorter than a lease, so that a server which does not respond leaves the others time to form a majority.
 */
const REDLOCK_SOCKET_TIMEOUT_MS = 300;

/**
 * Creates distributed locks on Redis. A holder that is frozen past its lease still believes that it has the lock. So a
 * lock may prevent duplicate work, but must never be all that keeps stored data correct.
 */
export class Locks implements OnModuleInit, OnApplicationShutdown {
  private readonly redlockServers: readonly RedisConnection[];
  private readonly tokenServers: LockServers;
  private readonly queues: LockQueues;

  /** @param redlockUrls independent servers, over which token and reentrant locks become Redlocks */
  constructor(redis: RedisConnection, redlockUrls: readonly string[] = []) {
    this.redlockServers = redlockUrls.map(
      (url) => new RedisConnection(url, { socketTimeoutMs: REDLOCK_SOCKET_TIMEOUT_MS }),
    );
    const [first, ...others] = this.redlockServers;
    this.tokenServers = first ? [first, ...others] : [redis];
    this.queues = new LockQueues(redis);
  }

  onModuleInit(): void {
    for (const server of this.redlockServers) server.onModuleInit();
  }

  onApplicationShutdown(): void {
    for (const server of this.redlockServers) server.onApplicationShutdown();
  }

  /** A plain mutex whose lease is not renewed, for short work. */
  token(name: string, leaseMs: number): Lock {
    return new LeasedLock(name, leaseMs, () =>
      omit(createTokenHandle(this.tokenServers, name, leaseMs), ['renew']),
    );
  }

  /** A mutex whose lease is renewed while the work runs, and which the work may acquire again. */
  reentrant(name: string, leaseMs: number): Lock {
    const lock = new LeasedLock(name, leaseMs, () => createTokenHandle(this.tokenServers, name, leaseMs));
    return new ReentrantLock(name, lock);
  }

  /** A mutex that is granted in order of arrival. Its lease is renewed. */
  fair(name: string, leaseMs: number): Lock {
    return this.readWrite(name, leaseMs).write;
  }

  /** Admits any number of readers or one writer, in order of arrival. Their leases are renewed. */
  readWrite(name: string, leaseMs: number): Record<'read' | 'write', Lock> {
    return {
      read: new LeasedLock(name, leaseMs, () => this.queues.createHandle(name, leaseMs, 'reader')),
      write: new LeasedLock(name, leaseMs, () => this.queues.createHandle(name, leaseMs, 'writer')),
    };
  }
}
