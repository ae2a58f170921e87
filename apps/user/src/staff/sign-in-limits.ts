import { Code, Refusal } from '@huojia/model';
import { Database, databaseNameOf } from '@huojia/mysql';
import { DependencyDown, SETTINGS } from '@huojia/service';
import { Inject, Injectable } from '@nestjs/common';
import { hash } from 'node:crypto';
import { RateLimiterMySQL, RateLimiterRes } from 'rate-limiter-flexible';
import type { Settings } from '../settings';

const WINDOW_SECONDS = 15 * 60;
/** Per address too, so that a stranger's guesses cannot lock the owner out. */
const FAILURES_PER_ACCOUNT_AND_ADDRESS = 10;
const FAILURES_PER_ADDRESS = 100;

export interface Attempt {
  username: string;
  address: string;
}

interface Limiters {
  account: RateLimiterMySQL;
  address: RateLimiterMySQL;
}

const digest = (...parts: string[]): string => hash('sha256', JSON.stringify(parts));

/** Kept in MySQL, which sign-in needs anyway: the limits hold across copies, and with Redis down. */
@Injectable()
export class SignInLimits {
  private limiters?: Limiters;

  constructor(
    private readonly database: Database,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** Counted before the password is checked, so that guesses sent at once cannot outrun the limit. */
  count({ username, address }: Attempt): Promise<Refusal | undefined> {
    return this.withLimiters(async (limiters) => {
      try {
        await limiters.address.consume(digest(address));
        await limiters.account.consume(digest(address, username));
        return undefined;
      } catch (outcome) {
        if (!(outcome instanceof RateLimiterRes)) throw outcome;
        const minutes = Math.ceil(outcome.msBeforeNext / 60_000);
        return new Refusal(`Too many failed sign-ins; try again in ${minutes} min`, Code.rateLimited);
      }
    });
  }

  forgive({ username, address }: Attempt): Promise<unknown> {
    return this.withLimiters((limiters) =>
      Promise.all([
        limiters.address.reward(digest(address)),
        limiters.account.delete(digest(address, username)),
      ]),
    );
  }

  private withLimiters<T>(work: (limiters: Limiters) => Promise<T>): Promise<T> {
    return this.database.withPool((pool) => {
      const limiter = (keyPrefix: string, points: number): RateLimiterMySQL =>
        new RateLimiterMySQL({
          storeClient: pool,
          storeType: 'pool',
          dbName: databaseNameOf(this.settings.USER_MYSQL_URL),
          tableName: 'rate_limit',
          tableCreated: true,
          duration: WINDOW_SECONDS,
          keyPrefix,
          points,
        });
      this.limiters ??= {
        account: limiter('account', FAILURES_PER_ACCOUNT_AND_ADDRESS),
        address: limiter('address', FAILURES_PER_ADDRESS),
      };
      return work(this.limiters).catch((error: unknown) => {
        throw new DependencyDown('mysql', error);
      });
    });
  }
}
