import { HealthService, WorkerRegistry } from '@huojia/platform/nest';
import { callWithDeadline, DependencyUnavailableError } from '@huojia/platform/runtime';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Pool } from 'mysql2';
import type { DataSource } from 'typeorm';
import { connect, DATABASE_OPTIONS, type DatabaseOptions } from './connect';
import { inTransaction } from './in-transaction';
import { MYSQL } from './row-locked-error';
import { Session } from './session';
import { Sql } from './sql';
import { WriteScheduler } from './write-scheduler';

const RECONNECT_MS = 500;
const READ = /^[\s(]*(SELECT|WITH|SHOW|DO)\b/i;

/** A service's own database. It connects and migrates in the background, and until then calls fail as in an outage. */
@Injectable()
export class Database extends Sql implements OnApplicationShutdown {
  private source?: DataSource;
  private readonly writes = new WriteScheduler(() => this.dataSource);

  constructor(
    @Inject(DATABASE_OPTIONS) options: DatabaseOptions,
    health: HealthService,
    workers: WorkerRegistry,
  ) {
    super();
    health.addCheck(MYSQL, () => this.execute('DO 1'));
    workers.register('Connecting to MySQL', RECONNECT_MS, async () => {
      this.source ??= await connect(options);
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.source?.destroy();
  }

  get dataSource(): DataSource {
    if (!this.source) throw new DependencyUnavailableError(MYSQL);
    return this.source;
  }

  /**
   * Rolls back when the work throws or returns a `Rejection`. Work that meets a locked row is rolled back and run
   * again, so its effects outside the database must be idempotent. At its deadline it fails with `RowLockedError`.
   * Retries are cheapest when the work locks rows before it changes them.
   */
  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.writes.transaction(work);
  }

  /** Runs reads on one consistent snapshot, which is no older than this call. */
  snapshot<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.read(async (session) => {
      await session.execute('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
      return inTransaction(session, work);
    });
  }

  /** For libraries that use mysql2 themselves. */
  withPool<T>(work: (pool: Pool) => Promise<T>): Promise<T> {
    return callWithDeadline(MYSQL, (signal) =>
      this.writes.asWriter(signal, () => work((this.dataSource.driver as unknown as { pool: Pool }).pool)),
    );
  }

  /** A single write is a transaction too, so that it cannot commit after its deadline has passed. */
  protected run(statement: string, parameters: unknown[]): Promise<unknown> {
    const work = (sql: Sql): Promise<unknown> => sql.rows(statement, parameters);
    return READ.test(statement) ? this.read(work) : this.transaction(work);
  }

  private read<T>(work: (session: Session) => Promise<T>): Promise<T> {
    return callWithDeadline(MYSQL, (signal) => Session.borrow(this.dataSource, signal, work));
  }
}
