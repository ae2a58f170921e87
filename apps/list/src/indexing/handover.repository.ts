import { MAX_BATCH_SKUS, type SkuId } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';

export interface HandedOver {
  skuId: SkuId;
  version: number;
}

/** During a rolling upgrade, the changed SKUs that instances of the older release leave for those of the newer one. */
@Injectable()
export class HandoverRepository {
  constructor(private readonly database: Database) {}

  async add(skuIds: readonly SkuId[], version: number): Promise<void> {
    // In order of id, so that two instances cannot deadlock.
    const rows = skuIds.toSorted((one, other) => one - other).map((skuId) => [skuId, version]);
    await this.database.execute(
      'INSERT INTO index_handover (sku_id, version) VALUES ? ON DUPLICATE KEY UPDATE version = ?',
      [rows, version],
    );
  }

  batch(): Promise<HandedOver[]> {
    return this.database.rows('SELECT sku_id AS skuId, version FROM index_handover ORDER BY sku_id LIMIT ?', [
      MAX_BATCH_SKUS,
    ]);
  }

  /** A SKU that has been handed over again since it was read stays. */
  async remove(done: readonly HandedOver[]): Promise<void> {
    await this.database.execute(
      'DELETE FROM index_handover WHERE sku_id IN (?) AND (sku_id, version) IN (?)',
      [done.map(({ skuId }) => skuId), done.map(({ skuId, version }) => [skuId, version])],
    );
  }
}
