import { Code, Refusal } from '@huojia/model';
import { Database, databaseNameOf } from '@huojia/mysql';
import { DependencyDown, SETTINGS } from '@huojia/service';
import { Inject, Injectable } from '@nestjs/common';
import { hash } from 'node:crypto';
import { RateLimiterMySQL, RateLimiterRes } from 'rate-limiter-flexible';
import type { Settings } from '../settings';

const WINDOW_SECONDS = 15 * 60;

/** How many of each there may be in one window. */
const LIMITS = {
  account: { points: 10, what: 'failed sign-ins' },
  address: { points: 100, what: 'failed sign-ins' },
  captcha: { points: 1000, what: 'captchas' },
  registration: { points: 100, what: 'registrations' },
  post: { points: 1000, what: 'posts' },
} as const;
type Kind = keyof typeof LIMITS;

const digest = (parts: readonly string[]): string => hash('sha256', JSON.stringify(parts));

/** Kept in MySQL, which sign-in needs anyway: the limits hold across copies, and with Redis down. */
@Injectable()
export class RateLimits {
  private readonly limiters = new Map<Kind, RateLimiterMySQL>();

  constructor(
    private readonly database: Database,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  count(kind: Kind, ...whose: string[]): Promise<Refusal | undefined> {
    return this.using(kind, (limiter) =>
      limiter.consume(digest(whose)).then(
        () => undefined,
        (outcome: unknown) => {
          if (!(outcome instanceof RateLimiterRes)) throw outcome;
          return new Refusal(
            `Too many ${LIMITS[kind].what}; try again in ${Math.ceil(outcome.msBeforeNext / 60_000)} min`,
            Code.rateLimited,
          );
        },
      ),
    );
  }

  uncount(kind: Kind, ...whose: string[]): Promise<unknown> {
    return this.using(kind, (limiter) => limiter.reward(digest(whose)));
  }

  reset(kind: Kind, ...whose: string[]): Promise<unknown> {
    return this.using(kind, (limiter) => limiter.delete(digest(whose)));
  }

  private using<T>(kind: Kind, work: (limiter: RateLimiterMySQL) => Promise<T>): Promise<T> {
    return this.database.withPool((pool) => {
      const limiter =
        this.limiters.get(kind) ??
        new RateLimiterMySQL({
          storeClient: pool,
          storeType: 'pool',
          dbName: databaseNameOf(this.settings.USER_MYSQL_URL),
          tableName: 'rate_limit',
          tableCreated: true,
          duration: WINDOW_SECONDS,
          keyPrefix: kind,
          points: LIMITS[kind].points,
        });
      this.limiters.set(kind, limiter);
      return work(limiter).catch((error: unknown) => {
        throw new DependencyDown('mysql', error);
      });
    });
  }
}
