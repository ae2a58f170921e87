import { MAX_BATCH_SKUS, type SkuId } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { ViewCounts } from './view-counts.repository';

const REINDEX_PAUSE_SECONDS = 10;

export interface HotScore {
  skuId: SkuId;
  score: number;
}

/** The scores that the index is built from. They only grow, whatever happens to Redis. */
@Injectable()
export class HotScoreRepository {
  constructor(private readonly database: Database) {}

  async of(skuIds: readonly SkuId[]): Promise<Map<SkuId, HotScore & { indexedScore: number }>> {
    const rows = await this.database.rowsIn<HotScore & { indexedScore: number }>(
      'SELECT sku_id AS skuId, score, indexed_score AS indexedScore FROM hot_score WHERE sku_id IN (?)',
      skuIds,
    );
    return new Map(rows.map((row) => [row.skuId, row]));
  }

  /** Adds only the views that the score does not hold yet. MySQL assigns left to right, so the order matters. */
  async add({ epoch, counts }: ViewCounts): Promise<void> {
    const rows = counts
      .toSorted((a, b) => a.skuId - b.skuId)
      .map(({ skuId, count }) => [skuId, count, epoch, count]);
    await this.database.execute(
      `INSERT INTO hot_score (sku_id, score, epoch, counted) VALUES ? ON DUPLICATE KEY UPDATE
         counted = IF(VALUES(epoch) > epoch, 0, counted),
         epoch = GREATEST(epoch, VALUES(epoch)),
         score = score + IF(VALUES(epoch) = epoch, GREATEST(VALUES(counted) - counted, 0), 0),
         counted = IF(VALUES(epoch) = epoch, GREATEST(VALUES(counted), counted), counted)`,
      [rows],
    );
  }

  /** Scores that the index lags, and that no copy has claimed lately. A claim that comes to nothing just lapses. */
  claimBehind(): Promise<HotScore[]> {
    return this.database.transaction(async (sql) => {
      const claimed = await sql.rows<HotScore>(
        `SELECT sku_id AS skuId, score FROM hot_score
         WHERE behind = 1 AND indexed_at <= NOW(3) - INTERVAL ? SECOND
         ORDER BY indexed_at LIMIT ? FOR UPDATE SKIP LOCKED`,
        [REINDEX_PAUSE_SECONDS, MAX_BATCH_SKUS],
      );
      if (claimed.length === 0) return claimed;
      await sql.execute('UPDATE hot_score SET indexed_at = NOW(3) WHERE sku_id IN (?)', [
        claimed.map(({ skuId }) => skuId),
      ]);
      return claimed;
    });
  }

  async markIndexed(scores: readonly HotScore[]): Promise<void> {
    await this.database.execute(
      `UPDATE hot_score SET indexed_score = GREATEST(indexed_score, CASE sku_id ${'WHEN ? THEN ? '.repeat(scores.length)}END)
       WHERE sku_id IN (?)`,
      [...scores.flatMap(({ skuId, score }) => [skuId, score]), scores.map(({ skuId }) => skuId)],
    );
  }
}
