import { MAX_BATCH_SKUS, Pending, type SkuId, type SkuRevision, type Unindexable } from '@huojia/contracts';
import { delay } from 'es-toolkit';
import { ShopUnavailableError, type ShopClient } from './shop';

const POLL_MS = 100;
const PATIENCE_MS = 60_000;

/** Two arrays of numbers, as millions of objects would take several times the memory. */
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

export const describeUnindexable = ({ id, reason }: Unindexable): string =>
  `SKU ${id} is saved, but search cannot show it: ${reason}`;

/**
 * False when search has made no progress for a minute, or cannot show some of the SKUs. It is fed in order, so it is
 * asked in order.
 * @param onUnindexable told of each SKU that search cannot show, which is not waited for
 */
export async function waitUntilSearchable(
  shop: ShopClient,
  saved: SkuRevisions,
  onProgress?: (done: number) => void,
  onUnindexable?: (sku: Unindexable) => void,
): Promise<boolean> {
  let isWhole = true;
  let progressedAt = Date.now();
  let bulkIndexedAt = 0;
  for (let from = 0; from < saved.length; from += MAX_BATCH_SKUS) {
    let waiting = saved.slice(from, from + MAX_BATCH_SKUS);
    while (waiting.length > 0) {
      const answer = await askSearch(shop, waiting);
      const pending = new Set(answer.skuIds);
      for (const sku of answer.unindexable) {
        pending.delete(Number(sku.id));
        isWhole = false;
        onUnindexable?.(sku);
      }
      const left = waiting.filter(({ id }) => pending.has(id));
      if (left.length < waiting.length || answer.bulkIndexedAt > bulkIndexedAt) progressedAt = Date.now();
      else if (Date.now() - progressedAt > PATIENCE_MS) return false;
      bulkIndexedAt = Math.max(bulkIndexedAt, answer.bulkIndexedAt);
      waiting = left;
      onProgress?.(Math.min(from + MAX_BATCH_SKUS, saved.length) - left.length);
      if (left.length > 0) await delay(POLL_MS, { signal: shop.signal });
    }
  }
  return isWhole;
}

async function askSearch(shop: ShopClient, skus: SkuRevision[]): Promise<Pending> {
  try {
    return await shop.post('/admin/list/pending', JSON.stringify({ skus }), Pending);
  } catch (error) {
    if (error instanceof ShopUnavailableError)
      return { skuIds: skus.map(({ id }) => id), unindexable: [], bulkIndexedAt: 0 };
    throw error;
  }
}
