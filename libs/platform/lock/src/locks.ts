import { RedisConnection } from '@huojia/platform/redis';
import { setting } from '@huojia/platform/runtime';
import type { OnApplicationShutdown, OnModuleInit } from '@nestjs/common';
import { omit } from 'es-toolkit';
import { z } from 'zod';
import { lockOf, type Lock } from './lock';
import { queueContenders } from './queue-lock';
import { reentrant } from './reentrant';
import { tokenContender } from './token-lock';

/** Well under a lease, so that a silent server leaves the others time to make a majority. */
const SERVER_SILENCE_MS = 300;

export const lockSettings = {
  LOCK_REDIS_URLS: z
    .string()
    .transform((urls) => urls.split(',').map((url) => url.trim()))
    .pipe(z.array(setting.url('redis', 'rediss')).min(3, 'must be three or more URLs, separated by commas'))
    .refine(
      (urls) => new Set(urls.map((url) => new URL(url).host)).size === urls.length,
      'must be different servers',
    )
    .optional(),
};

/**
 * A holder that is frozen past its lease still thinks that it has the lock. So a lock may save work, and must never
 * be all that keeps stored data right.
 */
export class Locks implements OnModuleInit, OnApplicationShutdown {
  private readonly independentServers: readonly RedisConnection[];
  private readonly servers: readonly [RedisConnection, ...RedisConnection[]];
  private readonly inQueue: ReturnType<typeof queueContenders>;

  /** @param independentUrls with these, token and reentrant locks are RedLocks over them */
  constructor(redis: RedisConnection, independentUrls: readonly string[] = []) {
    this.independentServers = independentUrls.map(
      (url) => new RedisConnection(url, { socketTimeoutMs: SERVER_SILENCE_MS }),
    );
    const [first = redis, ...others] = this.independentServers;
    this.servers = [first, ...others];
    this.inQueue = queueContenders(redis);
  }

  onModuleInit(): void {
    for (const server of this.independentServers) server.onModuleInit();
  }

  onApplicationShutdown(): void {
    for (const server of this.independentServers) server.onApplicationShutdown();
  }

  /** Held for at most its lease. */
  token(name: string, leaseMs: number): Lock {
    return lockOf(name, leaseMs, () => omit(tokenContender(this.servers, name, leaseMs), ['renew']));
  }

  /** Renewed while its holder lives, who may take it again. */
  reentrant(name: string, leaseMs: number): Lock {
    return reentrant(
      name,
      lockOf(name, leaseMs, () => tokenContender(this.servers, name, leaseMs)),
    );
  }

  /** Given in the order of asking, and renewed. */
  fair(name: string, leaseMs: number): Lock {
    return this.readWrite(name, leaseMs).write;
  }

  /** Any number of readers or one writer, in the order of asking, and renewed. */
  readWrite(name: string, leaseMs: number): Record<'read' | 'write', Lock> {
    return {
      read: lockOf(name, leaseMs, () => this.inQueue(name, leaseMs, 'reader')),
      write: lockOf(name, leaseMs, () => this.inQueue(name, leaseMs, 'writer')),
    };
  }
}
