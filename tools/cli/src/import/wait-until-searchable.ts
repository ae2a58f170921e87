import { MAX_BATCH_SKUS, type SkuId, type SkuRevision } from '@huojia/model';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { ShopUnavailable, type Gateway } from '../gateway/gateway';
import { Meter } from './meter';

const POLL_MS = 100;
const PATIENCE_MS = 60_000;

/** Two arrays of numbers, as millions of objects would take several times the memory. */
export class Revisions {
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

/** False when search has made no progress for a minute. It is fed in order, so it is asked in order. */
export async function waitUntilSearchable(gateway: Gateway, saved: Revisions): Promise<boolean> {
  const meter = new Meter('Searchable', saved.length);
  let progressedAt = Date.now();
  try {
    for (let from = 0; from < saved.length; from += MAX_BATCH_SKUS) {
      let waiting = saved.slice(from, from + MAX_BATCH_SKUS);
      while (waiting.length > 0) {
        const left = await stillPending(gateway, waiting);
        if (left.length < waiting.length) progressedAt = Date.now();
        else if (Date.now() - progressedAt > PATIENCE_MS) return false;
        waiting = left;
        meter.show(Math.min(from + MAX_BATCH_SKUS, saved.length) - left.length);
        if (left.length > 0) await sleep(POLL_MS, undefined, { signal: gateway.signal });
      }
    }
    return true;
  } finally {
    meter.clear();
  }
}

async function stillPending(gateway: Gateway, skus: SkuRevision[]): Promise<SkuRevision[]> {
  try {
    const pending = new Set(
      await gateway.post('/admin/list/pending', JSON.stringify({ skus }), z.array(z.int())),
    );
    return skus.filter(({ id }) => pending.has(id));
  } catch (error) {
    if (error instanceof ShopUnavailable) return skus;
    throw error;
  }
}
