import { Refusal } from '@huojia/model';
import { DependencyDown, onShutdown, reach, Repeater, watchDependency } from '@huojia/service';
import { handleWhen, retry } from 'cockatiel';
import type { Pool } from 'mysql2';
import type { DataSource } from 'typeorm';
import { connect } from './connect';
import type { Migration } from './migrate';
import { isDeadlock, MYSQL, Session } from './session';
import { Sql } from './sql';

const RECONNECT_MS = 500;
const retryingDeadlocks = retry(handleWhen(isDeadlock), { maxAttempts: 4 });

/** A service's own database. It connects and migrates in the background; until then, calls fail as an outage. */
export class Database extends Sql {
  private source?: DataSource;

  constructor(url: string, migrations: readonly Migration[]) {
    super();
    onShutdown(() => this.source?.destroy());
    watchDependency(MYSQL, () => this.execute('DO 1'));
    new Repeater('Connecting to MySQL', RECONNECT_MS, async () => {
      this.source ??= await connect(url, migrations);
      return false;
    }).start();
  }

  /** Rolls back when the work throws or returns a refusal. After a deadlock the work runs again. */
  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return retryingDeadlocks.execute(() => this.borrow((session) => inTransaction(session, work)));
  }

  /** Reads that all see one moment, which is no earlier than this call. */
  snapshot<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.borrow(async (session) => {
      await session.execute('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
      return inTransaction(session, work);
    });
  }

  /** For libraries that speak to mysql2 themselves. */
  withPool<T>(work: (pool: Pool) => Promise<T>): Promise<T> {
    return reach(MYSQL, () => work((this.connected().driver as unknown as { pool: Pool }).pool));
  }

  protected run(statement: string, parameters: unknown[]): Promise<unknown> {
    return this.borrow((session) => session.rows(statement, parameters));
  }

  private borrow<T>(work: (session: Session) => Promise<T>): Promise<T> {
    return reach(MYSQL, (signal) => Session.borrow(this.connected(), signal, work));
  }

  private connected(): DataSource {
    if (!this.source) throw new DependencyDown(MYSQL);
    return this.source;
  }
}

async function inTransaction<T>(session: Session, work: (sql: Sql) => Promise<T>): Promise<T> {
  await session.execute('START TRANSACTION');
  try {
    const outcome = await work(session);
    await session.execute(outcome instanceof Refusal ? 'ROLLBACK' : 'COMMIT');
    return outcome;
  } catch (error) {
    // If this fails too, the connection is gone and the server has rolled back.
    await session.execute('ROLLBACK').catch(() => undefined);
    throw error;
  }
}
