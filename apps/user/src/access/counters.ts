import { Database, databaseNameOf } from '@huojia/platform/mysql';
import { DependencyUnavailableError, SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { hash } from 'node:crypto';
import { RateLimiterMySQL } from 'rate-limiter-flexible';
import type { Settings } from '../settings';

export interface Count {
  value: number;
  expiresInMs: number;
}

const digest = (key: readonly string[]): string => hash('sha256', JSON.stringify(key));

/** Counters with a TTL. They are in MySQL, which sign-in needs anyway, so they hold across instances with Redis down. */
@Injectable()
export class Counters {
  private store?: RateLimiterMySQL;

  constructor(
    private readonly database: Database,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async get(key: readonly string[]): Promise<number> {
    return (await this.using((store) => store.get(digest(key))))?.consumedPoints ?? 0;
  }

  /** The TTL runs from the addition that creates the counter. */
  async add(key: readonly string[], amount: number, ttlSeconds: number): Promise<Count> {
    const { consumedPoints, msBeforeNext } = await this.using((store) =>
      store.penalty(digest(key), amount, { customDuration: ttlSeconds }),
    );
    return { value: consumedPoints, expiresInMs: msBeforeNext };
  }

  async delete(key: readonly string[]): Promise<void> {
    await this.using((store) => store.delete(digest(key)));
  }

  private using<T>(work: (store: RateLimiterMySQL) => Promise<T>): Promise<T> {
    return this.database.withPool((pool) => {
      this.store ??= new RateLimiterMySQL({
        storeClient: pool,
        storeType: 'pool',
        dbName: databaseNameOf(this.settings.USER_MYSQL_URL),
        tableName: 'rate_limit',
        tableCreated: true,
        keyPrefix: 'count',
        // Required, but unused: callers give each counter its own limit and TTL.
        points: 1,
        duration: 1,
      });
      return work(this.store).catch((error: unknown) => {
        throw new DependencyUnavailableError('mysql', error);
      });
    });
  }
}
