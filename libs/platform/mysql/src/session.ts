import { DependencyUnavailableError } from '@huojia/platform/runtime';
import type { PoolConnection } from 'mysql2';
import { QueryFailedError, type DataSource, type QueryRunner } from 'typeorm';
import { MYSQL, RowLockedError } from './row-locked-error';
import { Sql } from './sql';

/** Too many connections, shutting down, disk full, read-only, interrupted, killed. */
const OUTAGE_ERRORS = new Set([1040, 1053, 1021, 1114, 1290, 1317, 1927]);
/** Lock wait timeout, deadlock, and MySQL's response to NOWAIT. */
const LOCK_ERRORS = new Set([1205, 1213, 3572]);

/** The server ends a connection that is idle for this long, so that a frozen process does not keep its row locks. */
const IDLE_TIMEOUT_SECONDS = 20;
/** The shortest lock wait timeout that MySQL allows. */
const LOCK_WAIT_SECONDS = 1;
/**
 * A KILL is sent within this time or not at all, because later the server may have restarted and reused the
 * connection's id.
 */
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

  /** Any account may kill its own connections. A failure is ignored, since the connection may have ended already. */
  private killInServer(): void {
    Session.borrow(this.dataSource, AbortSignal.timeout(KILL_WITHIN_MS), (other) => {
      other.isKilling = true;
      return other.send('KILL ?', [this.connection.threadId]);
    }).catch(() => undefined);
  }

  private async prepare(): Promise<void> {
    // The server's own mode could truncate values silently, or read backslashes differently from the driver.
    await this.send("SET time_zone = '+00:00', sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION'");
    // This makes a long IN list use its index. By default both servers plan from statistics, which are stale during an
    // import, and then scan the table for each batch. MariaDB would also convert such a list to a joined table.
    await this.send('SET eq_range_index_dive_limit = 0 /*M! , in_predicate_conversion_threshold = 0 */');
    await this.send('SET wait_timeout = ?, innodb_lock_wait_timeout = ?', [
      IDLE_TIMEOUT_SECONDS,
      LOCK_WAIT_SECONDS,
    ]);
    // This level takes no gap locks, so claiming outbox rows never blocks a save.
    await this.send('SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED');
  }
}
