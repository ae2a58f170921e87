import { MAX_BATCH_SKUS, type SkuId } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { HandoverEntity } from './handover.entity';

/** The queue of SKUs that instances of an older release leave for those of a newer one. */
@Injectable()
export class HandoverRepository {
  constructor(private readonly database: Database) {}

  async add(skuIds: readonly SkuId[], version: number): Promise<void> {
    // Rows are written in the order of their ids, so that two instances cannot deadlock.
    const rows = skuIds.toSorted((a, b) => a - b).map((skuId) => [skuId, version]);
    await this.database.execute(
      'INSERT INTO index_handover (sku_id, version) VALUES ? ON DUPLICATE KEY UPDATE version = ?',
      [rows, version],
    );
  }

  async findBatch(): Promise<HandoverEntity[]> {
    return this.database.repository(HandoverEntity).find({ order: { skuId: 'ASC' }, take: MAX_BATCH_SKUS });
  }

  /** A SKU that has been handed over again since it was read has a new version, and so is kept. */
  async delete(batch: readonly HandoverEntity[]): Promise<void> {
    await this.database.execute(
      'DELETE FROM index_handover WHERE sku_id IN (?) AND (sku_id, version) IN (?)',
      [batch.map(({ skuId }) => skuId), batch.map(({ skuId, version }) => [skuId, version])],
    );
  }
}
