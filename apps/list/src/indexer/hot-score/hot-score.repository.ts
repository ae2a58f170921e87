import { MAX_BATCH_SKUS, type SkuId } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';

const MIN_REINDEX_INTERVAL_SECONDS = 10;
const HALF_LIFE_SECONDS = 30 * 86_400;
const FADE_INTERVAL_DAYS = 7;
const IS_CLAIMABLE = `behind = 1 AND indexed_at <= NOW(3) - INTERVAL ${MIN_REINDEX_INTERVAL_SECONDS} SECOND`;

export interface HotScore {
  skuId: SkuId;
  score: number;
}

/** The index follows a score in steps, so it may hold any value that the score has had since it was last indexed. */
export interface IndexedHotScore extends HotScore {
  lowest: number;
  highest: number;
}

export interface ClaimedHotScore extends HotScore {
  fadedAt: Date;
}

/** Each count covers all views since the epoch began, so saving it is idempotent. */
export interface ViewCounts {
  epoch: number;
  counts: { skuId: SkuId; count: number }[];
}

/** The scores that the index is built from. Views raise them and only time lowers them, whatever happens to Redis. */
@Injectable()
export class HotScoreRepository {
  constructor(private readonly database: Database) {}

  async findBySkuIds(skuIds: readonly SkuId[]): Promise<Map<SkuId, IndexedHotScore>> {
    const rows = await this.database.rowsIn<IndexedHotScore>(
      `SELECT sku_id AS skuId, score, indexed_score AS lowest, GREATEST(score, faded_from) AS highest
       FROM hot_score WHERE sku_id IN (?)`,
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
   * Fades up to `limit` scores that have not faded for a week, each by all the time since it last did. The score and
   * that time change together, so a crash or a second instance cannot fade it twice. Here too the order of the
   * assignments matters: `remainder` first holds the whole faded score.
   */
  async fadeDue(limit: number): Promise<void> {
    await this.database.transaction(async (sql) => {
      const due = await sql.rows<{ skuId: SkuId }>(
        `SELECT sku_id AS skuId FROM hot_score WHERE faded_at <= NOW(3) - INTERVAL ? DAY
         ORDER BY faded_at LIMIT ? FOR UPDATE SKIP LOCKED`,
        [FADE_INTERVAL_DAYS, limit],
      );
      if (due.length === 0) return;
      await sql.execute(
        `UPDATE hot_score SET
           remainder = (score + remainder) * POW(0.5, TIMESTAMPDIFF(SECOND, faded_at, NOW(3)) / ?),
           faded_from = IF(ROUND(remainder) < score, GREATEST(faded_from, score), faded_from),
           score = ROUND(remainder),
           remainder = remainder - score,
           indexed_score = LEAST(indexed_score, score),
           faded_at = NOW(3)
         WHERE sku_id IN (?)`,
        [HALF_LIFE_SECONDS, due.map(({ skuId }) => skuId)],
      );
    });
  }

  /** Counts, up to a limit, the scores that `claimUnindexed` would return. */
  async countClaimable(limit: number): Promise<number> {
    return (await this.database.rows(`SELECT 1 FROM hot_score WHERE ${IS_CLAIMABLE} LIMIT ?`, [limit]))
      .length;
  }

  /**
   * Claims the scores that the index may lack and that no instance has claimed lately. An unused claim just
   * expires.
   */
  claimUnindexed(): Promise<ClaimedHotScore[]> {
    return this.database.transaction(async (sql) => {
      const claimed = await sql.rows<ClaimedHotScore>(
        `SELECT sku_id AS skuId, score, faded_at AS fadedAt FROM hot_score WHERE ${IS_CLAIMABLE}
         ORDER BY indexed_at LIMIT ? FOR UPDATE SKIP LOCKED`,
        [MAX_BATCH_SKUS],
      );
      if (claimed.length === 0) return claimed;
      await sql.execute('UPDATE hot_score SET indexed_at = NOW(3) WHERE sku_id IN (?)', [
        claimed.map(({ skuId }) => skuId),
      ]);
      return claimed;
    });
  }

  /**
   * Between two fades a score only grows, so the index now holds at least the claimed score. That is not so for a score
   * that has faded since its claim, which is left to be claimed again.
   */
  async markIndexed(scores: readonly ClaimedHotScore[]): Promise<void> {
    await this.database.execute(
      `UPDATE hot_score SET faded_from = 0,
         indexed_score = GREATEST(indexed_score, CASE sku_id ${'WHEN ? THEN ? '.repeat(scores.length)}END)
       WHERE sku_id IN (?) AND (sku_id, faded_at) IN (?)`,
      [
        ...scores.flatMap(({ skuId, score }) => [skuId, score]),
        scores.map(({ skuId }) => skuId),
        scores.map(({ skuId, fadedAt }) => [skuId, fadedAt]),
      ],
    );
  }
}
