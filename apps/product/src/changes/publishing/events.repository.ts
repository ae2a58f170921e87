import { MAX_BATCH_SKUS, type CatalogueChanged, type Lane, type SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { currentRequestId } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { idsOf } from '../../database/row';
import { HAS_SAFE_ID } from '../../database/safe-ids';
import { OutboxEventEntity } from './outbox-event.entity';

/** Builds catalogue events, which takes a lookup of sibling SKUs, and stores them in the outbox. */
@Injectable()
export class EventsRepository {
  /** Returns as few events as can carry the changed SKUs, and the other SKUs of the changed SPUs. */
  async buildEvents(
    sql: Sql,
    skuIds: readonly SkuId[],
    spuIds: readonly number[],
  ): Promise<CatalogueChanged[]> {
    const skusOfSpus = await sql.rowsIn<{ id: SkuId }>(
      `SELECT id FROM sku_info WHERE spu_id IN (?) AND ${HAS_SAFE_ID}`,
      spuIds,
    );
    const changed = new Set(skuIds);
    const siblingIds = idsOf(skusOfSpus).filter((id) => !changed.has(id));

    const events: CatalogueChanged[] = [];
    for (let from = 0; from < Math.max(skuIds.length, siblingIds.length); from += MAX_BATCH_SKUS) {
      const to = from + MAX_BATCH_SKUS;
      events.push({ skuIds: skuIds.slice(from, to), siblingIds: siblingIds.slice(from, to) });
    }
    return events;
  }

  async addToOutbox(sql: Sql, lane: Lane, events: readonly CatalogueChanged[]): Promise<void> {
    const requestId = currentRequestId() ?? null;
    await sql.insert(
      OutboxEventEntity,
      events.map((event) => ({ lane, payload: JSON.stringify(event), requestId })),
    );
  }
}
