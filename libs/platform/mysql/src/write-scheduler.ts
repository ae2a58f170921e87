import { callWithDeadline, DependencyUnavailableError, KeyedMutex } from '@huojia/platform/runtime';
import { Semaphore } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { Gauge } from 'prom-client';
import type { DataSource } from 'typeorm';
import { WAITING_CONNECTIONS, WRITING_CONNECTIONS } from './connect';
import { inTransaction } from './in-transaction';
import { MYSQL, RowLockedError } from './row-locked-error';
import { Session } from './session';
import type { Sql } from './sql';
import { BlockedStatement, WriteAttempt, type LockPolicy } from './write-attempt';

const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 400;

const blockedWrites = new Gauge({
  name: 'huojia_mysql_blocked_writes',
  help: 'Transactions that are waiting for a row that another has locked',
});

interface Write<T> {
  work: (sql: Sql) => Promise<T>;
  signal: AbortSignal;
  /** Set from when the write meets a lock until it is ready to commit. */
  blocked?: BlockedStatement;
}

/**
 * Runs transactions so that a locked row delays only those that need it. A transaction that meets a lock rolls back,
 * which frees its connection and its other locks, and queues in this process behind those that met the same lock. Only
 * the head of each queue tries again. Writes never have the whole pool, so reads always find a connection.
 */
export class WriteScheduler {
  private readonly writing = new Semaphore(WRITING_CONNECTIONS);
  private readonly waiting = new Semaphore(WAITING_CONNECTIONS);
  private readonly queues = new KeyedMutex<string>();

  private readonly neverWaits: LockPolicy = {
    waits: false,
    isConnectionNeeded: () => this.writing.available === 0,
  };
  private readonly arriving: LockPolicy = {
    ...this.neverWaits,
    isQueuedFor: ({ key }) => this.queues.isLocked(key),
  };
  private readonly waits: LockPolicy = { waits: true, isConnectionNeeded: () => false };

  constructor(private readonly source: () => DataSource) {}

  async transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    let write: Write<T> | undefined;
    try {
      return await callWithDeadline(MYSQL, async (signal) => {
        write = { work, signal };
        let outcome = await this.attempt(write, this.arriving);
        while (outcome instanceof BlockedStatement) outcome = await this.queueFor(outcome, write);
        return outcome;
      });
    } catch (error) {
      const isOutOfTime = error instanceof DependencyUnavailableError && write?.signal.aborted;
      throw isOutOfTime && write?.blocked ? new RowLockedError(error.cause) : error;
    }
  }

  /** Runs work that takes its own connection from the pool, and counts it against the writers' limit. */
  async asWriter<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    await this.writing.acquire();
    try {
      signal.throwIfAborted();
      return await new Promise<T>((resolve, reject) => {
        signal.addEventListener('abort', () => reject(new DependencyUnavailableError(MYSQL)));
        work().then(resolve, reject);
      });
    } finally {
      this.writing.release();
    }
  }

  /** Ends when the write has committed, or has met another lock. */
  private async queueFor<T>(blocked: BlockedStatement, write: Write<T>): Promise<T | BlockedStatement> {
    blockedWrites.inc();
    try {
      return await this.queues.runExclusive(blocked.key, () => this.retry(blocked, write));
    } finally {
      blockedWrites.dec();
    }
  }

  private async retry<T>(blocked: BlockedStatement, write: Write<T>): Promise<T | BlockedStatement> {
    for (let round = 0; ; round++) {
      write.signal.throwIfAborted();
      const policy = this.policyFor(blocked, round);
      const outcome = policy ? await this.attempt(write, policy) : blocked;
      if (!(outcome instanceof BlockedStatement)) return outcome;
      const isSameLock = outcome.key === blocked.key;
      const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** (isSameLock ? round : 0), LONGEST_PAUSE_MS);
      await sleep(pauseMs * (0.5 + Math.random()));
      if (!isSameLock) return outcome;
    }
  }

  /**
   * Retries alternate between two policies. Waiting in the server gets a contended row eventually, but a slow statement
   * is aborted. NOWAIT may never find that row free, but lets a slow statement finish. Returns undefined if this round
   * must be skipped.
   */
  private policyFor({ isLockingRead }: BlockedStatement, round: number): LockPolicy | undefined {
    if (this.waiting.available > 0 && (round % 2 === 0 || !isLockingRead)) return this.waits;
    // Only a locking read can use NOWAIT. Any other statement may wait, so it runs only on a spare connection.
    return isLockingRead || this.writing.available > WRITING_CONNECTIONS / 2 ? this.neverWaits : undefined;
  }

  private async attempt<T>(write: Write<T>, policy: LockPolicy): Promise<T | BlockedStatement> {
    const share = policy.waits ? this.waiting : this.writing;
    await share.acquire();
    try {
      write.signal.throwIfAborted();
      return await Session.borrow(this.source(), write.signal, (session) =>
        runOnce(write, new WriteAttempt(session, policy)),
      );
    } finally {
      share.release();
    }
  }
}

async function runOnce<T>(write: Write<T>, attempt: WriteAttempt): Promise<T | BlockedStatement> {
  try {
    return await inTransaction(attempt, async () => {
      if (write.blocked) await attempt.lockFirst(write.blocked);
      const outcome = await write.work(attempt);
      write.blocked = undefined;
      return outcome;
    });
  } catch (error) {
    if (!(error instanceof RowLockedError) || !attempt.blocked) throw error;
    write.blocked = attempt.blocked;
    return attempt.blocked;
  }
}
