import { DependencyDown, onShutdown, reach, Repeater, watchDependency } from '@huojia/service';
import type { Pool } from 'mysql2';
import type { DataSource } from 'typeorm';
import { connect } from './connect';
import { inTransaction } from './in-transaction';
import type { Migration } from './migrate';
import { MYSQL } from './row-locked';
import { Session } from './session';
import { Sql } from './sql';
import { WriteScheduler } from './write-scheduler';

const RECONNECT_MS = 500;
const READ = /^[\s(]*(SELECT|WITH|SHOW|DO)\b/i;

/** A service's own database. It connects and migrates in the background; until then, calls fail as an outage. */
export class Database extends Sql {
  private source?: DataSource;
  private readonly writes = new WriteScheduler(() => this.connected());

  constructor(url: string, migrations: readonly Migration[]) {
    super();
    onShutdown(() => this.source?.destroy());
    watchDependency(MYSQL, () => this.execute('DO 1'));
    new Repeater('Connecting to MySQL', RECONNECT_MS, async () => {
      this.source ??= await connect(url, migrations);
      return false;
    }).start();
  }

  /**
   * Rolls back when the work throws or returns a refusal. Work that meets a locked row is rolled back and run again,
   * until its deadline ends it with `RowLocked`. It is cheapest when it locks with `FOR UPDATE` before it changes a row.
   */
  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.writes.transaction(work);
  }

  /** Reads that all see one moment, which is no earlier than this call. */
  snapshot<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.read(async (session) => {
      await session.execute('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
      return inTransaction(session, work);
    });
  }

  /** For libraries that speak to mysql2 themselves. */
  withPool<T>(work: (pool: Pool) => Promise<T>): Promise<T> {
    return reach(MYSQL, (signal) =>
      this.writes.asWriter(signal, () => work((this.connected().driver as unknown as { pool: Pool }).pool)),
    );
  }

  /** A lone write is a transaction too, so that it cannot commit after it has been abandoned. */
  protected run(statement: string, parameters: unknown[]): Promise<unknown> {
    const work = (sql: Sql): Promise<unknown> => sql.rows(statement, parameters);
    return READ.test(statement) ? this.read(work) : this.transaction(work);
  }

  private read<T>(work: (session: Session) => Promise<T>): Promise<T> {
    return reach(MYSQL, (signal) => Session.borrow(this.connected(), signal, work));
  }

  private connected(): DataSource {
    if (!this.source) throw new DependencyDown(MYSQL);
    return this.source;
  }
}
