import { Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Database, type Sql } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { currentIdempotency } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import type { IdempotentRequestEntity } from './idempotent-request.entity';

const KEEP_DAYS = 7;
const PRUNE_MS = 60_000;
const ROWS_PER_DELETE = 500;

const REUSED_KEY = new Rejection(problem('input.reusedKey', {}, 'Idempotency-Key'));

/**
 * Stores the result of the current request with its changes, if it has an `Idempotency-Key`. Both commit together, so
 * a retry after a lost response or a crash never makes anything twice. Results must be JSON, and hold no secret.
 */
@Injectable()
export class IdempotentRequests {
  constructor(database: Database, workers: WorkerRegistry) {
    workers.register('Pruning idempotency keys', PRUNE_MS, async () => {
      const { affectedRows } = await database.execute(
        'DELETE FROM idempotent_request WHERE create_time < NOW(3) - INTERVAL ? DAY ORDER BY create_time LIMIT ?',
        [KEEP_DAYS, ROWS_PER_DELETE],
      );
      return affectedRows === ROWS_PER_DELETE;
    });
  }

  /**
   * Runs the work in the caller's transaction, unless an earlier attempt has. Call it first in the transaction, and
   * return its result, so that a rejection rolls back and leaves the key free.
   */
  async once<Result>(sql: Sql, work: () => Promise<Result | Rejection>): Promise<Result | Rejection> {
    const earlier = await this.lockResult<Result>(sql);
    if (earlier !== undefined) return earlier;
    const result = await work();
    if (!(result instanceof Rejection)) await this.saveResult(sql, result);
    return result;
  }

  /** Returns what earlier attempts have saved, if anything. A concurrent retry waits until this transaction ends. */
  async lockResult<Result>(sql: Sql): Promise<Result | Rejection | undefined> {
    const idempotency = currentIdempotency();
    if (!idempotency) return undefined;
    const requestHash = idempotency.requestHash();
    await sql.execute(
      'INSERT INTO idempotent_request (key_hash, request_hash) VALUES (?, ?) ON DUPLICATE KEY UPDATE key_hash = key_hash',
      [idempotency.keyHash, requestHash],
    );
    const stored = await sql.first<Pick<IdempotentRequestEntity, 'requestHash' | 'result'>>(
      'SELECT request_hash AS requestHash, result FROM idempotent_request WHERE key_hash = ? FOR UPDATE',
      [idempotency.keyHash],
    );
    if (stored?.requestHash !== requestHash) return REUSED_KEY;
    return stored.result === null ? undefined : (JSON.parse(stored.result) as Result);
  }

  /** The transaction must have called `lockResult`. */
  async saveResult(sql: Sql, result: unknown): Promise<void> {
    const idempotency = currentIdempotency();
    if (idempotency)
      await sql.execute('UPDATE idempotent_request SET result = ? WHERE key_hash = ?', [
        JSON.stringify(result ?? null),
        idempotency.keyHash,
      ]);
  }
}
