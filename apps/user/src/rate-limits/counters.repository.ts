import { Database, databaseNameOf } from '@huojia/platform/mysql';
import { DependencyUnavailableError, SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { hash } from 'node:crypto';
import { RateLimiterMySQL } from 'rate-limiter-flexible';
import type { Settings } from '../settings';

export interface Counter {
  value: number;
  expiresInMs: number;
}

/** Keys hold user input of any length, so they are stored as hashes. */
const hashKey = (key: readonly string[]): string => hash('sha256', JSON.stringify(key));

/**
 * Stores counters with a TTL. They are in MySQL, which signing in needs anyway, so that limits apply across instances
 * even while Redis is down.
 */
@Injectable()
export class CountersRepository {
  private store?: RateLimiterMySQL;

  constructor(
    private readonly database: Database,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async get(key: readonly string[]): Promise<number> {
    return (await this.withStore((store) => store.get(hashKey(key))))?.consumedPoints ?? 0;
  }

  /** The TTL starts when the counter is created, and later increments do not extend it. */
  async increment(key: readonly string[], amount: number, ttlSeconds: number): Promise<Counter> {
    const { consumedPoints, msBeforeNext } = await this.withStore((store) =>
      store.penalty(hashKey(key), amount, { customDuration: ttlSeconds }),
    );
    return { value: consumedPoints, expiresInMs: msBeforeNext };
  }

  async delete(key: readonly string[]): Promise<void> {
    await this.withStore((store) => store.delete(hashKey(key)));
  }

  private withStore<T>(work: (store: RateLimiterMySQL) => Promise<T>): Promise<T> {
    return this.database.withPool((pool) => {
      this.store ??= new RateLimiterMySQL({
        storeClient: pool,
        storeType: 'pool',
        dbName: databaseNameOf(this.settings.USER_MYSQL_URL),
        tableName: 'rate_limit',
        tableCreated: true,
        keyPrefix: 'count',
        // The library requires these two. They are unused, since each counter has its own limit and TTL.
        points: 1,
        duration: 1,
      });
      return work(this.store).catch((error: unknown) => {
        throw new DependencyUnavailableError('mysql', error);
      });
    });
  }
}
