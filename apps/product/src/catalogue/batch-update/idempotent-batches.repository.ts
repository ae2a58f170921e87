import { Rejection } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { mustExist } from '../../database/row';
import type { ItemResult } from './batch-item';
import type { IdempotentBatchEntity } from './idempotent-batch.entity';

const IDEMPOTENCY_DAYS = 7;

const REUSED_KEY = new Rejection('Idempotency-Key: has been used for other items. Give each batch its own');

export type BatchIdentity = Pick<IdempotentBatchEntity, 'keyHash' | 'requestHash'>;

@Injectable()
export class IdempotentBatchesRepository {
  constructor(private readonly database: Database) {}

  /** Creates the batch's row if it is missing. Its lock keeps a concurrent retry waiting until this transaction ends. */
  async lockResults(sql: Sql, { keyHash, requestHash }: BatchIdentity): Promise<ItemResult[] | Rejection> {
    await sql.execute(
      `INSERT INTO idempotent_batch (key_hash, request_hash, results) VALUES (?, ?, '[]')
       ON DUPLICATE KEY UPDATE key_hash = key_hash`,
      [keyHash, requestHash],
    );
    const stored = mustExist(
      await sql.first<Pick<IdempotentBatchEntity, 'requestHash' | 'results'>>(
        'SELECT request_hash AS requestHash, results FROM idempotent_batch WHERE key_hash = ? FOR UPDATE',
        [keyHash],
      ),
    );
    return stored.requestHash === requestHash ? (JSON.parse(stored.results) as ItemResult[]) : REUSED_KEY;
  }

  async saveResults(sql: Sql, { keyHash }: BatchIdentity, results: readonly ItemResult[]): Promise<void> {
    await sql.execute('UPDATE idempotent_batch SET results = ? WHERE key_hash = ?', [
      JSON.stringify(results),
      keyHash,
    ]);
  }

  /** Returns how many it deleted. */
  async deleteExpired(limit: number): Promise<number> {
    const { affectedRows } = await this.database.execute(
      'DELETE FROM idempotent_batch WHERE create_time < NOW(3) - INTERVAL ? DAY ORDER BY create_time LIMIT ?',
      [IDEMPOTENCY_DAYS, limit],
    );
    return affectedRows;
  }
}
