import { MAX_BATCH_SKUS, type SkuId, type ViewBatch, type Visitor } from '@huojia/contracts';
import { Injectable } from '@nestjs/common';

/** Further views are dropped, which limits memory while the list service is down. */
const MAX_VIEWS = 100_000;
/** Keeps one network address from filling the buffer, or from sending the list service views that it will not count. */
const MAX_VIEWS_PER_CLIENT = 200;

type View = ViewBatch['views'][number];

/** Holds page views in memory until they are sent to list. A visitor's repeated views of a SKU are kept once. */
@Injectable()
export class ViewBuffer {
  /** The inner maps are keyed by SKU and visitor. */
  private readonly viewsByClient = new Map<string, Map<string, View>>();
  private viewCount = 0;

  get size(): number {
    return this.viewCount;
  }

  add(skuId: SkuId, visitor: Visitor): void {
    const views = this.viewsByClient.get(visitor.client) ?? new Map<string, View>();
    if (this.viewCount >= MAX_VIEWS || views.size >= MAX_VIEWS_PER_CLIENT) return;
    const key = `${skuId} ${visitor.id}`;
    if (views.has(key)) return;
    views.set(key, { skuId, count: 1, visitor });
    this.viewsByClient.set(visitor.client, views);
    this.viewCount += 1;
  }

  /** Removes and returns as many of the oldest clients' views as fit in one call to list. */
  takeBatch(): View[] {
    const batch: View[] = [];
    for (const [client, views] of this.viewsByClient) {
      if (batch.length + views.size > MAX_BATCH_SKUS) break;
      batch.push(...views.values());
      this.viewsByClient.delete(client);
    }
    this.viewCount -= batch.length;
    return batch;
  }
}
