import type { DataSource } from 'typeorm';
import { RowLockedError } from './row-locked-error';
import type { Session } from './session';
import { Sql } from './sql';

const LOCKING_READ = /\sFOR UPDATE\s*$/;
const ROW_CHANGE = /^\s*(INSERT|UPDATE|DELETE|REPLACE)\b/i;
const SCHEMA_CHANGE = /^\s*(ALTER|CREATE|DROP)\b/i;

/**
 * A prefix that makes a statement fail at once on a locked row. Only MariaDB runs this comment. MySQL waits for the
 * session's one second, which is the least that it allows.
 */
const WITHOUT_WAITING = '/*M! SET STATEMENT innodb_lock_wait_timeout = 0 FOR */';

/** How long a transaction may wait for one lock while it holds others, or while its connection is needed. */
const BRIEF_WAIT_MS = 150;

/** A statement that could not get a row lock. */
export class BlockedStatement {
  /** Equal for statements that need the same rows. */
  readonly key: string;
  readonly isLockingRead: boolean;

  constructor(
    readonly statement: string,
    readonly parameters: unknown[],
  ) {
    this.key = statement + JSON.stringify(parameters);
    this.isLockingRead = LOCKING_READ.test(statement);
  }
}

export interface LockPolicy {
  /** Whether a `FOR UPDATE` waits briefly for a lock. Otherwise it fails at once. */
  waits: boolean;
  /** Whether other writes are queuing for this connection. */
  isConnectionNeeded(): boolean;
  /** Whether earlier writes are queuing for the transaction's first lock, and so have a right to it. */
  isQueuedFor?(blocked: BlockedStatement): boolean;
}

/** One attempt at a transaction. It fails with `RowLockedError` where waiting for a lock would delay other writes. */
export class WriteAttempt extends Sql {
  blocked?: BlockedStatement;
  protected override readonly allowsRowLocks = true;
  private holdsLocks = false;

  constructor(
    private readonly session: Session,
    private readonly policy: LockPolicy,
  ) {
    super();
  }

  get dataSource(): DataSource {
    return this.session.dataSource;
  }

  /** Takes the lock that stopped the last attempt before any other, so that nothing is held during the wait. */
  async lockFirst({ statement, parameters, isLockingRead }: BlockedStatement): Promise<void> {
    if (!isLockingRead) return;
    // A statement for several rows holds the free ones while it waits, so it may wait only briefly.
    const waitsInFull =
      this.policy.waits &&
      (await this.session.rows(statement.replace(LOCKING_READ, ''), parameters)).length <= 1;
    if (waitsInFull)
      await this.recordIfBlocked(statement, parameters, () => this.session.rows(statement, parameters));
    else await this.rows(statement, parameters);
  }

  protected run(statement: string, parameters: unknown[]): Promise<unknown> {
    return this.recordIfBlocked(statement, parameters, () => {
      if (LOCKING_READ.test(statement)) return this.lock(statement, parameters);
      if (SCHEMA_CHANGE.test(statement)) return this.changeSchema(statement, parameters);
      if (!ROW_CHANGE.test(statement)) return this.session.rows(statement, parameters);
      return this.changeRows(statement, parameters);
    });
  }

  /** A change can be blocked too, such as by a lock on the brand that a new SKU refers to, and NOWAIT does not apply. */
  private changeRows(statement: string, parameters: unknown[]): Promise<unknown> {
    const sent = this.holdsLocks ? `${WITHOUT_WAITING} ${statement}` : statement;
    // An unprivileged account cannot see whether a statement is blocked or only slow, so the watchdog aborts it only
    // when other writes need the connection.
    return this.runWithWatchdog(() => this.policy.isConnectionNeeded(), sent, parameters);
  }

  private lock(statement: string, parameters: unknown[]): Promise<unknown> {
    if (!this.holdsLocks && this.policy.isQueuedFor?.(new BlockedStatement(statement, parameters)))
      return Promise.reject(new RowLockedError());
    this.holdsLocks = true;
    if (this.policy.waits) return this.runWithWatchdog(() => true, statement, parameters);
    // On MySQL, NOWAIT still waits for a lock on the whole table.
    return this.runWithWatchdog(() => this.policy.isConnectionNeeded(), `${statement} NOWAIT`, parameters);
  }

  /** While a schema change waits for an open transaction, every read of its table waits behind it. */
  private async changeSchema(statement: string, parameters: unknown[]): Promise<unknown> {
    // This is 0 on MariaDB, which runs the comment, and 1 on MySQL, which allows no less.
    await this.session.execute('SET lock_wait_timeout = 1 /*M! - 1 */');
    try {
      return await this.session.rows(statement, parameters);
    } finally {
      await this.session.execute('SET lock_wait_timeout = DEFAULT');
    }
  }

  private async runWithWatchdog(
    shouldAbort: () => boolean,
    statement: string,
    parameters: unknown[],
  ): Promise<unknown> {
    const watchdog = setInterval(() => {
      if (shouldAbort()) this.session.drop(new RowLockedError());
    }, BRIEF_WAIT_MS);
    try {
      return await this.session.rows(statement, parameters);
    } finally {
      clearInterval(watchdog);
    }
  }

  private async recordIfBlocked(
    statement: string,
    parameters: unknown[],
    run: () => Promise<unknown>,
  ): Promise<unknown> {
    try {
      return await run();
    } catch (error) {
      if (error instanceof RowLockedError) this.blocked ??= new BlockedStatement(statement, parameters);
      throw error;
    }
  }
}
