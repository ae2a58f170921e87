import { MAX_BATCH_SKUS, type ViewBatch } from '@huojia/contracts';
import { ListClient } from '@huojia/platform/clients';
import { WorkerRegistry } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { ViewBuffer } from './view-buffer';

const SEND_INTERVAL_MS = 500;
const SEND_TIMEOUT_MS = 2000;

/** Sends the buffered page views to the list service in batches, and sends the rest at shutdown. */
@Injectable()
export class ViewsWorker {
  /** A batch is retried under the same id until list confirms it, so that list can ignore a duplicate. */
  private unconfirmed?: ViewBatch;

  constructor(
    private readonly buffer: ViewBuffer,
    private readonly list: ListClient,
    workers: WorkerRegistry,
  ) {
    workers.register('Sending views to list', SEND_INTERVAL_MS, () => this.sendBatch(), {
      onStop: () => this.flush(),
    });
  }

  /** Returns true if another full batch is waiting. */
  private async sendBatch(): Promise<boolean> {
    if (!this.unconfirmed && this.buffer.size === 0) return false;
    const batch = this.unconfirmed ?? { batchId: randomUUID(), views: this.buffer.takeBatch() };
    this.unconfirmed = batch;
    await withDeadline(SEND_TIMEOUT_MS, () => this.list.addViews(batch));
    this.unconfirmed = undefined;
    return this.buffer.size >= MAX_BATCH_SKUS;
  }

  private async flush(): Promise<void> {
    while (this.unconfirmed || this.buffer.size > 0) await this.sendBatch();
  }
}
