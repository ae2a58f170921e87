import { MAX_BATCH_SKUS, type Lane, type SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import { FeedOutboxEntity } from './feed-outbox.entity';

@Injectable()
export class FeedOutboxRepository {
  async add(sql: Sql, lane: Lane, skuIds: readonly SkuId[]): Promise<void> {
    const rows = chunk(skuIds, MAX_BATCH_SKUS).map((ids) => ({ lane, skuIds: JSON.stringify(ids) }));
    await sql.insert(FeedOutboxEntity, rows);
  }

  async addComparison(sql: Sql): Promise<void> {
    await sql.insert(FeedOutboxEntity, [{ lane: 'bulk', skuIds: null }]);
  }

  async saveCursor(sql: Sql, id: number, afterSkuId: SkuId): Promise<void> {
    await sql.repository(FeedOutboxEntity).update({ id }, { afterSkuId });
  }
}
