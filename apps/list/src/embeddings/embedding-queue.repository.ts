import type { SkuId } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { QueuedSkuEntity } from './queued-sku.entity';

/** The SKUs that are waiting to be embedded. It holds a SKU once, so it cannot outgrow the catalogue. */
@Injectable()
export class EmbeddingQueueRepository {
  constructor(private readonly database: Database) {}

  async add(skuIds: readonly SkuId[], version: number): Promise<void> {
    if (skuIds.length === 0) return;
    // Rows are written in the order of their ids, so that two instances cannot deadlock. The version always changes,
    // which is how `delete` notices it.
    const rows = skuIds.toSorted((a, b) => a - b).map((skuId) => [skuId, version]);
    await this.database.execute(
      `INSERT INTO embedding_queue (sku_id, version) VALUES ?
       ON DUPLICATE KEY UPDATE version = GREATEST(version + 1, ?)`,
      [rows, version],
    );
  }

  /** The latest come first, so that an edit does not wait behind an import. */
  async findBatch(take: number): Promise<QueuedSkuEntity[]> {
    return this.database
      .repository(QueuedSkuEntity)
      .find({ order: { version: 'DESC', skuId: 'DESC' }, take });
  }

  /** A SKU that has been queued again since it was read has a new version, and so is kept. */
  async delete(batch: readonly QueuedSkuEntity[]): Promise<void> {
    await this.database.execute(
      'DELETE FROM embedding_queue WHERE sku_id IN (?) AND (sku_id, version) IN (?)',
      [batch.map(({ skuId }) => skuId), batch.map(({ skuId, version }) => [skuId, version])],
    );
  }

  async count(): Promise<number> {
    return this.database.repository(QueuedSkuEntity).count();
  }
}
