import { DependencyDown } from '@huojia/service';
import type { PoolConnection } from 'mysql2';
import { QueryFailedError, type DataSource, type QueryRunner } from 'typeorm';
import { Sql } from './sql';

export const MYSQL = 'mysql';

/** Too many connections, shutting down, disk full, lock wait over, read-only, interrupted, killed. */
const OUTAGE_ERRORS = new Set([1040, 1053, 1021, 1114, 1205, 1290, 1317, 1927]);
const DEADLOCK = 1213;

/** The server then ends the connection, so that a frozen or lost process does not keep its row locks for hours. */
const SILENCE_SECONDS = 20;

const prepared = new WeakSet<PoolConnection>();

function serverErrorNumber(error: unknown): number | undefined {
  if (!(error instanceof QueryFailedError)) return undefined;
  const { errno, sqlState } = error.driverError as { errno?: number; sqlState?: string };
  return sqlState === undefined ? undefined : errno;
}

export function isDeadlock(error: unknown): boolean {
  return serverErrorNumber(error) === DEADLOCK;
}

/** One connection, borrowed from the pool. */
export class Session extends Sql {
  private constructor(private readonly runner: QueryRunner) {
    super();
  }

  /** An abort drops the connection, so that abandoned work rolls back and cannot commit later. */
  static async borrow<T>(
    source: DataSource,
    signal: AbortSignal,
    work: (session: Session) => Promise<T>,
  ): Promise<T> {
    const runner = source.createQueryRunner();
    const connection = (await runner.connect().catch((error: unknown) => {
      throw new DependencyDown(MYSQL, error);
    })) as PoolConnection;
    const drop = (): void => connection.destroy();
    try {
      signal.throwIfAborted();
      signal.addEventListener('abort', drop);
      const session = new Session(runner);
      if (!prepared.has(connection)) {
        await session.prepare();
        prepared.add(connection);
      }
      return await work(session);
    } finally {
      signal.removeEventListener('abort', drop);
      await runner.release();
    }
  }

  protected async run(statement: string, parameters: unknown[]): Promise<unknown> {
    try {
      return await this.runner.query(statement, parameters);
    } catch (error) {
      const number = serverErrorNumber(error);
      throw number === undefined || OUTAGE_ERRORS.has(number) ? new DependencyDown(MYSQL, error) : error;
    }
  }

  private async prepare(): Promise<void> {
    // The mode is ours whatever the server's: no silent truncation, and backslashes as the driver escapes them.
    await this.execute("SET time_zone = '+00:00', sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION'");
    // A long IN list is looked up in its index. By default both servers go by statistics, which an import outruns, and
    // then scan the table for each batch. MariaDB would also turn such a list into one more table of the join.
    await this.execute('SET eq_range_index_dive_limit = 0 /*M! , in_predicate_conversion_threshold = 0 */');
    await this.execute('SET wait_timeout = ?', [SILENCE_SECONDS]);
    // No gap locks, so that claiming outbox rows never blocks a save.
    await this.execute('SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED');
  }
}
