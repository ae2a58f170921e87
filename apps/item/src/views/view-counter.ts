import { ListClient } from '@huojia/clients';
import { MAX_BATCH_SKUS, type SkuId, type ViewBatch } from '@huojia/model';
import { onShutdown, Repeater, withTimeLimit } from '@huojia/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { randomUUID } from 'node:crypto';

const SEND_EVERY_MS = 500;
const SEND_LIMIT_MS = 2000;
/** While list is down, views of SKUs beyond this many are dropped, to bound memory. */
const MAX_WAITING_SKUS = 100_000;

/** Counts views in memory and tells list in batches, so that no page ever waits for list. */
@Injectable()
export class ViewCounter implements OnApplicationBootstrap {
  private readonly waiting = new Map<SkuId, number>();
  /** Kept under its id until list confirms it, so that a retry cannot count twice. */
  private unconfirmed?: ViewBatch;

  constructor(private readonly list: ListClient) {}

  onApplicationBootstrap(): void {
    onShutdown(async () => {
      while (this.unconfirmed || this.waiting.size > 0) await this.sendBatch();
    });
    new Repeater('Sending views to list', SEND_EVERY_MS, async () => {
      await this.sendBatch();
      return this.waiting.size >= MAX_BATCH_SKUS;
    }).start();
  }

  count(skuId: SkuId): void {
    const earlier = this.waiting.get(skuId) ?? 0;
    if (earlier > 0 || this.waiting.size < MAX_WAITING_SKUS) this.waiting.set(skuId, earlier + 1);
  }

  private async sendBatch(): Promise<void> {
    const batch = (this.unconfirmed ??= this.takeBatch());
    if (batch) await withTimeLimit(SEND_LIMIT_MS, () => this.list.addViews(batch));
    this.unconfirmed = undefined;
  }

  private takeBatch(): ViewBatch | undefined {
    const views: ViewBatch['views'] = [];
    for (const [skuId, count] of this.waiting) {
      views.push({ skuId, count });
      this.waiting.delete(skuId);
      if (views.length === MAX_BATCH_SKUS) break;
    }
    return views.length > 0 ? { batchId: randomUUID(), views } : undefined;
  }
}
