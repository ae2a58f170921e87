import { MAX_BATCH_SKUS, Pending, type SkuId, type SkuRevision, type Unindexable } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { delay } from 'es-toolkit';
import { ShopUnavailableError, type ShopClient } from '../shop-client';

const POLL_MS = 100;
const STALL_TIMEOUT_MS = 60_000;

/**
 * A list of saved SKUs and their revisions. It uses two number arrays, since millions of objects would take far more
 * memory.
 */
export class SkuRevisions {
  private readonly ids: SkuId[] = [];
  private readonly revisions: number[] = [];

  get length(): number {
    return this.ids.length;
  }

  add(skus: readonly SkuRevision[]): void {
    this.ids.push(...skus.map(({ id }) => id));
    this.revisions.push(...skus.map(({ revision }) => revision));
  }

  slice(from: number, to: number): SkuRevision[] {
    return this.ids.slice(from, to).map((id, index) => ({ id, revision: this.revisions[from + index] ?? 0 }));
  }
}

export const describeUnindexable = ({ id, reason }: Unindexable): Problem =>
  problem('import.unindexable', { id, detail: reason });

/**
 * Polls until the index has the saved revisions. SKUs are indexed in order, so they are checked in order. Returns false
 * if indexing stalls for a minute, or if some SKUs cannot be indexed.
 * @param onUnindexable is called for each SKU that cannot be indexed, which is then not waited for
 */
export async function waitUntilSearchable(
  shop: ShopClient,
  saved: SkuRevisions,
  onProgress?: (done: number) => void,
  onUnindexable?: (sku: Unindexable) => void,
): Promise<boolean> {
  let areAllIndexable = true;
  let lastProgressAt = Date.now();
  let bulkIndexedAt = 0;
  for (let from = 0; from < saved.length; from += MAX_BATCH_SKUS) {
    let waiting = saved.slice(from, from + MAX_BATCH_SKUS);
    const hasMore = from + MAX_BATCH_SKUS < saved.length;
    while (waiting.length > 0) {
      const response = await fetchPending(shop, waiting, hasMore);
      const pending = new Set(response.skuIds);
      for (const sku of response.unindexable) {
        pending.delete(Number(sku.id));
        areAllIndexable = false;
        onUnindexable?.(sku);
      }
      const left = waiting.filter(({ id }) => pending.has(id));
      // Any bulk indexing counts as progress, because these SKUs may be queued behind other ones.
      if (left.length < waiting.length || response.bulkIndexedAt > bulkIndexedAt) lastProgressAt = Date.now();
      else if (Date.now() - lastProgressAt > STALL_TIMEOUT_MS) return false;
      bulkIndexedAt = Math.max(bulkIndexedAt, response.bulkIndexedAt);
      waiting = left;
      onProgress?.(Math.min(from + MAX_BATCH_SKUS, saved.length) - left.length);
      if (left.length > 0) await delay(POLL_MS, { signal: shop.signal });
    }
  }
  // If the last response named a SKU that cannot be indexed, list has not yet refreshed for the earlier requests.
  if (!areAllIndexable && saved.length > MAX_BATCH_SKUS) await fetchPending(shop, [], false);
  return areAllIndexable;
}

async function fetchPending(shop: ShopClient, skus: SkuRevision[], hasMore: boolean): Promise<Pending> {
  try {
    return await shop.post('/admin/list/pending', JSON.stringify({ skus, hasMore }), Pending);
  } catch (error) {
    if (error instanceof ShopUnavailableError)
      return { skuIds: skus.map(({ id }) => id), unindexable: [], bulkIndexedAt: 0, shouldPause: false };
    throw error;
  }
}
