import type { ChangeFeedPage, ChangeFeedQuery, Lane, SkuEvent, SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { DeliveryQueue } from '../webhooks/delivery-queue';
import { ChangeFeedRepository } from './change-feed.repository';
import type { FeedEntryEntity } from './feed-entry.entity';

const DEFAULT_LIMIT = 100;
const SKU_EVENT_TYPES = ['sku.created', 'sku.updated', 'sku.deleted'] as const;

/**
 * The change feed. A change gets its version only after it has committed, and under a lock, so a reader's cursor never
 * passes a change that is still to appear. Ids and times of update give no such promise.
 */
@Injectable()
export class ChangeFeedService {
  constructor(
    private readonly database: Database,
    private readonly feed: ChangeFeedRepository,
    private readonly deliveries: DeliveryQueue,
  ) {}

  async read({ cursor = '0', limit = DEFAULT_LIMIT }: ChangeFeedQuery): Promise<ChangeFeedPage> {
    if (cursor === 'latest')
      return { changes: [], nextCursor: String(await this.feed.findHead(this.database)), hasMore: false };
    const found = await this.feed.findEntriesAfterVersion(this.database, Number(cursor), limit + 1);
    const entries = found.slice(0, limit);
    return {
      changes: await this.toEvents(this.database, entries, new Set()),
      nextCursor: String(entries.at(-1)?.version ?? cursor),
      hasMore: found.length > limit,
    };
  }

  /** Moves the SKUs to the end of the feed, and queues their webhooks in the same transaction. */
  async append(sql: Sql, lane: Lane, skuIds: readonly SkuId[]): Promise<void> {
    if (skuIds.length === 0) return;
    // The SKUs are read under the lock, so that a higher version never holds an older state.
    let version = await this.feed.lockNextVersion(sql);
    const skus = new Map((await this.feed.findSkus(sql, skuIds)).map((sku) => [sku.skuId, sku]));
    const earlier = new Map((await this.feed.findEntries(sql, skuIds)).map((entry) => [entry.skuId, entry]));
    const entries = skuIds.flatMap((skuId): FeedEntryEntity[] => {
      const sku = skus.get(skuId);
      const before = earlier.get(skuId);
      if (!sku && before?.revision === null) return [];
      // A SKU that the feed never held is reported as deleted too, since other routes may have shown it meanwhile.
      return [
        { ...(sku ?? { skuId, revision: null, skuCode: before?.skuCode ?? null }), version: version++ },
      ];
    });
    await this.feed.save(sql, entries);

    await this.deliveries.add(sql, lane, SKU_EVENT_TYPES, async () => {
      const newIds = new Set(skuIds.filter((id) => (earlier.get(id)?.revision ?? null) === null));
      const timestamp = new Date().toISOString();
      const events = await this.toEvents(sql, entries, newIds);
      return events.map(({ type, data }) => ({ id: `msg_${data.version}`, type, timestamp, data }));
    });
  }

  /** Leaves out a SKU that has been deleted since its entry was written. That deletion will get an entry of its own. */
  private async toEvents(
    sql: Sql,
    entries: readonly FeedEntryEntity[],
    newIds: ReadonlySet<SkuId>,
  ): Promise<SkuEvent[]> {
    const details = await this.feed.findDetails(
      sql,
      entries.map(({ skuId }) => skuId),
    );
    return entries.flatMap(({ skuId: id, version, revision, skuCode }): SkuEvent[] => {
      if (revision === null) return [{ type: 'sku.deleted', data: { id, skuCode, version } }];
      const sku = details.get(id);
      return sku ? [{ type: newIds.has(id) ? 'sku.created' : 'sku.updated', data: { ...sku, version } }] : [];
    });
  }
}
