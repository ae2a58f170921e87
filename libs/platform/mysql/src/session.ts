import { DependencyUnavailableError } from '@huojia/platform/runtime';
import type { PoolConnection } from 'mysql2';
import { QueryFailedError, type DataSource, type QueryRunner } from 'typeorm';
import { MYSQL, RowLockedError } from './row-locked-error';
import { Sql } from './sql';

/** Too many connections, shutting down, disk full, read-only, interrupted, killed. */
const OUTAGE_ERRORS = new Set([1040, 1053, 1021, 1114, 1290, 1317, 1927]);
/** Lock wait over, deadlock, and MySQL's response to NOWAIT. */
const LOCK_ERRORS = new Set([1205, 1213, 3572]);

/** The server ends a connection that is idle for this long, so that a frozen or lost process does not keep its row locks for hours. */
const IDLE_TIMEOUT_SECONDS = 20;
/** The least that MySQL allows. */
const LOCK_WAIT_SECONDS = 1;
/** After this long the server may have restarted, and given the connection's id to another. */
const KILL_WITHIN_MS = 1000;

const prepared = new WeakSet<PoolConnection>();

/** The number of an error that the server sent. A network error has none. */
export function serverErrorNumber(error: unknown): number | undefined {
  if (!(error instanceof QueryFailedError)) return undefined;
  const { errno, sqlState } = error.driverError as { errno?: number; sqlState?: string };
  return sqlState === undefined ? undefined : errno;
}

function classify(error: unknown): Error {
  const number = serverErrorNumber(error);
  if (number === undefined || OUTAGE_ERRORS.has(number)) return new DependencyUnavailableError(MYSQL, error);
  return LOCK_ERRORS.has(number) ? new RowLockedError(error) : (error as Error);
}

/** One connection, borrowed from the pool. */
export class Session extends Sql {
  /** Rejects each statement that has no response yet. */
  private readonly running = new Set<(error: Error) => void>();
  private dropped?: Error;
  private isKilling = false;

  private constructor(
    readonly dataSource: DataSource,
    private readonly runner: QueryRunner,
    private readonly connection: PoolConnection,
  ) {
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
      throw new DependencyUnavailableError(MYSQL, error);
    })) as PoolConnection;
    const session = new Session(source, runner, connection);
    const drop = (): void => session.drop(new DependencyUnavailableError(MYSQL, signal.reason));
    try {
      signal.throwIfAborted();
      signal.addEventListener('abort', drop);
      return await work(session);
    } finally {
      signal.removeEventListener('abort', drop);
      await runner.release();
    }
  }

  /** Ends the connection, and with it any transaction. Running and later statements fail with this error. */
  drop(error: Error): void {
    if (this.dropped) return;
    this.dropped = error;
    this.connection.destroy();
    // The server does not notice a closed connection until its statement has ended.
    if (this.running.size > 0 && !this.isKilling) this.killInServer();
    for (const reject of this.running) reject(error);
  }

  protected async run(statement: string, parameters: unknown[]): Promise<unknown> {
    if (!prepared.has(this.connection)) {
      await this.prepare();
      prepared.add(this.connection);
    }
    return this.send(statement, parameters);
  }

  private send(statement: string, parameters: unknown[] = []): Promise<unknown> {
    if (this.dropped) return Promise.reject(this.dropped);
    return new Promise((resolve, reject: (error: Error) => void) => {
      this.running.add(reject);
      this.runner.query(statement, parameters).then(
        (response) => {
          this.running.delete(reject);
          resolve(response);
        },
        (error: unknown) => {
          this.running.delete(reject);
          reject(classify(error));
        },
      );
    });
  }

  /** Any account may kill its own connections. It fails when the connection has already ended, which is as good. */
  private killInServer(): void {
    Session.borrow(this.dataSource, AbortSignal.timeout(KILL_WITHIN_MS), (other) => {
      other.isKilling = true;
      return other.send('KILL ?', [this.connection.threadId]);
    }).catch(() => undefined);
  }

  private async prepare(): Promise<void> {
    // The mode is ours whatever the server's: no silent truncation, and backslashes as the driver escapes them.
    await this.send("SET time_zone = '+00:00', sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION'");
    // A long IN list is looked up in its index. By default both servers go by statistics, which an import outruns, and
    // then scan the table for each batch. MariaDB would also turn such a list into one more table of the join.
    await this.send('SET eq_range_index_dive_limit = 0 /*M! , in_predicate_conversion_threshold = 0 */');
    await this.send('SET wait_timeout = ?, innodb_lock_wait_timeout = ?', [
      IDLE_TIMEOUT_SECONDS,
      LOCK_WAIT_SECONDS,
    ]);
    // No gap locks, so that claiming outbox rows never blocks a save.
    await this.send('SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED');
  }
}
