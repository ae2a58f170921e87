import { MAX_BATCH_SKUS, type SkuId } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';

const MIN_REINDEX_INTERVAL_SECONDS = 10;

export interface HotScore {
  skuId: SkuId;
  score: number;
}

export interface IndexedHotScore extends HotScore {
  indexedScore: number;
}

/** Each count covers all views since the epoch began, so saving it is idempotent. */
export interface ViewCounts {
  epoch: number;
  counts: { skuId: SkuId; count: number }[];
}

/** The scores that the index is built from. They only grow, whatever happens to Redis. */
@Injectable()
export class HotScoreRepository {
  constructor(private readonly database: Database) {}

  async findBySkuIds(skuIds: readonly SkuId[]): Promise<Map<SkuId, IndexedHotScore>> {
    const rows = await this.database.rowsIn<IndexedHotScore>(
      'SELECT sku_id AS skuId, score, indexed_score AS indexedScore FROM hot_score WHERE sku_id IN (?)',
      skuIds,
    );
    return new Map(rows.map((row) => [row.skuId, row]));
  }

  /**
   * Adds only the views that the score does not include yet. MySQL assigns from left to right, so the order of the
   * assignments matters.
   */
  async addViews({ epoch, counts }: ViewCounts): Promise<void> {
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

  /**
   * Claims the scores that are ahead of the index and that no instance has claimed lately. An unused claim just
   * expires.
   */
  claimUnindexed(): Promise<HotScore[]> {
    return this.database.transaction(async (sql) => {
      const claimed = await sql.rows<HotScore>(
        `SELECT sku_id AS skuId, score FROM hot_score
         WHERE behind = 1 AND indexed_at <= NOW(3) - INTERVAL ? SECOND
         ORDER BY indexed_at LIMIT ? FOR UPDATE SKIP LOCKED`,
        [MIN_REINDEX_INTERVAL_SECONDS, MAX_BATCH_SKUS],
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
