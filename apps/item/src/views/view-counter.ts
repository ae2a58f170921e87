import { MAX_BATCH_SKUS, type SkuId, type ViewBatch, type Visitor } from '@huojia/contracts';
import { ListClient } from '@huojia/platform/clients';
import { WorkerRegistry } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { randomUUID } from 'node:crypto';

const SEND_EVERY_MS = 500;
const SEND_LIMIT_MS = 2000;
/** While list is down, views beyond this many are dropped, to bound memory. */
const MAX_WAITING_VIEWS = 100_000;
/** So that one address can neither fill that memory nor keep list busy with views that will not count. */
const MAX_WAITING_PER_CLIENT = 200;

type View = ViewBatch['views'][number];

/** Gathers views in memory and tells list in batches, so that no page ever waits. list decides which count. */
@Injectable()
export class ViewCounter implements OnApplicationBootstrap {
  /** By client, and then by SKU and visitor. */
  private readonly waiting = new Map<string, Map<string, View>>();
  private waitingViews = 0;
  /** Kept under its id until list confirms it, so that a retry cannot count twice. */
  private unconfirmed?: ViewBatch;

  constructor(
    private readonly list: ListClient,
    private readonly workers: WorkerRegistry,
  ) {}

  onApplicationBootstrap(): void {
    const onStop = async (): Promise<void> => {
      while (this.unconfirmed || this.waiting.size > 0) await this.sendBatch();
    };
    this.workers.register(
      'Sending views to list',
      SEND_EVERY_MS,
      async () => {
        await this.sendBatch();
        return this.waitingViews >= MAX_BATCH_SKUS;
      },
      { onStop },
    );
  }

  count(skuId: SkuId, visitor: Visitor): void {
    const ofClient = this.waiting.get(visitor.client) ?? new Map<string, View>();
    if (this.waitingViews >= MAX_WAITING_VIEWS || ofClient.size >= MAX_WAITING_PER_CLIENT) return;
    const key = `${skuId} ${visitor.id}`;
    if (ofClient.has(key)) return;
    this.waiting.set(visitor.client, ofClient.set(key, { skuId, count: 1, visitor }));
    this.waitingViews += 1;
  }

  private async sendBatch(): Promise<void> {
    const batch = (this.unconfirmed ??= this.takeBatch());
    if (batch) await withDeadline(SEND_LIMIT_MS, () => this.list.addViews(batch));
    this.unconfirmed = undefined;
  }

  private takeBatch(): ViewBatch | undefined {
    const views: View[] = [];
    for (const [client, ofClient] of this.waiting) {
      if (views.length + ofClient.size > MAX_BATCH_SKUS) break;
      views.push(...ofClient.values());
      this.waiting.delete(client);
    }
    this.waitingViews -= views.length;
    return views.length > 0 ? { batchId: randomUUID(), views } : undefined;
  }
}
