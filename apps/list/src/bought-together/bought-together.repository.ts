import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { BoughtTogetherEntity, BoughtTogetherStateEntity } from './bought-together.entity';
import type { ProductList } from './co-occurrence';

const IDS_PER_PAGE = 5000;

@Injectable()
export class BoughtTogetherRepository {
  constructor(private readonly database: Database) {}

  async getState(): Promise<BoughtTogetherStateEntity> {
    return this.database.repository(BoughtTogetherStateEntity).findOneByOrFail({ id: 1 });
  }

  /** The version follows the clock, so that it still grows after a restore from backup. */
  async markLearned(baskets: number): Promise<void> {
    await this.database.execute(
      'UPDATE bought_together_state SET learned_baskets = ?, version = GREATEST(version + 1, ?) WHERE id = 1',
      [baskets, Date.now()],
    );
  }

  async findList(spuId: number): Promise<number[]> {
    const [row] = await this.findRows([spuId]);
    return row?.spuIds.split(',').map(Number) ?? [];
  }

  /** Writes only the lists that differ from the stored ones. */
  async saveChanged(lists: readonly ProductList[]): Promise<void> {
    const rows = await this.findRows(lists.map(({ spuId }) => spuId));
    const stored = new Map(rows.map(({ spuId, spuIds }) => [spuId, spuIds]));
    const changed = lists
      .map(({ spuId, spuIds }) => [spuId, spuIds.join()] as const)
      .filter(([spuId, text]) => stored.get(spuId) !== text);
    if (changed.length === 0) return;
    await this.database.execute(
      'INSERT INTO bought_together (spu_id, spu_ids) VALUES ? ON DUPLICATE KEY UPDATE spu_ids = VALUES(spu_ids)',
      [changed],
    );
  }

  async deleteUnless(isKept: (spuId: number) => boolean): Promise<void> {
    let after: number | undefined = 0;
    while (after !== undefined) {
      const rows: { spuId: number }[] = await this.database.rows(
        'SELECT spu_id AS spuId FROM bought_together WHERE spu_id > ? ORDER BY spu_id LIMIT ?',
        [after, IDS_PER_PAGE],
      );
      const unwanted = rows.map(({ spuId }) => spuId).filter((spuId) => !isKept(spuId));
      if (unwanted.length > 0)
        await this.database.execute('DELETE FROM bought_together WHERE spu_id IN (?)', [unwanted]);
      after = rows[IDS_PER_PAGE - 1]?.spuId;
    }
  }

  private findRows(spuIds: readonly number[]): Promise<BoughtTogetherEntity[]> {
    return this.database.rowsIn(
      'SELECT spu_id AS spuId, spu_ids AS spuIds FROM bought_together WHERE spu_id IN (?)',
      spuIds,
    );
  }
}
