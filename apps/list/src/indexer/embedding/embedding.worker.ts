import { LockBusyError, LockLostError, Locks } from '@huojia/platform/lock';
import { WorkerRegistry } from '@huojia/platform/nest';
import { DependencyUnavailableError, log, SETTINGS } from '@huojia/platform/runtime';
import type { Embedder } from '@huojia/search/embedding';
import { Inject, Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { EmbedderFactory } from '../../embeddings/embedder-factory';
import { EmbeddingModelRepository } from '../../embeddings/embedding-model.repository';
import { EmbeddingQueueRepository } from '../../embeddings/embedding-queue.repository';
import { retryDelayMs } from '../../embeddings/retry-delay';
import type { Settings } from '../../settings';
import { GoodsEmbedder } from './goods-embedder';
import { ModelRollout } from './model-rollout';

const POLL_MS = 500;
const LEASE_MS = 10_000;
const SKUS_PER_BATCH = 200;

/** Works through the embedding queue. One instance does so at a time, so that only one keeps the model busy. */
@Injectable()
export class EmbeddingWorker {
  private failures = 0;
  private retryAt = 0;

  constructor(
    private readonly embedders: EmbedderFactory,
    private readonly rollout: ModelRollout,
    private readonly goods: GoodsEmbedder,
    private readonly queue: EmbeddingQueueRepository,
    private readonly models: EmbeddingModelRepository,
    private readonly locks: Locks,
    @Inject(SETTINGS) private readonly settings: Settings,
    workers: WorkerRegistry,
  ) {
    if (settings.SEMANTIC_SEARCH)
      workers.register('Embedding goods', POLL_MS, (stopping) => this.run(stopping));
  }

  private async run(stopping: AbortSignal): Promise<void> {
    if (performance.now() < this.retryAt) return;
    const lock = this.locks.reentrant(`embedding:${this.settings.SEARCH_INDEX}`, LEASE_MS);
    try {
      await lock.withLock((lost) => this.embedUntil(AbortSignal.any([stopping, lost])));
    } catch (error) {
      if (stopping.aborted || error instanceof LockBusyError || error instanceof LockLostError) return;
      if (error instanceof DependencyUnavailableError) throw error;
      this.retryAt = performance.now() + retryDelayMs(++this.failures);
      log.warn({ err: error }, 'Embedding goods failed and will be retried');
      await this.models.saveError((error as Error).message);
    }
  }

  private async embedUntil(signal: AbortSignal): Promise<void> {
    // This fails while MySQL is down, before the model is loaded for nothing.
    await this.models.findAll();
    const embedder = await this.embedders.open({ choice: this.embedders.configured }, 'goods', signal);
    try {
      await this.rollout.begin(embedder, signal);
      let hasMore = await this.embedBatch(embedder, signal);
      // The error may be another instance's, or that of an earlier process.
      await this.models.saveError(null);
      this.failures = 0;
      while (hasMore) hasMore = await this.embedBatch(embedder, signal);
      await this.rollout.finish(embedder, signal);
      for (;;) if (!(await this.embedBatch(embedder, signal))) await sleep(POLL_MS, undefined, { signal });
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    } finally {
      await embedder.close();
    }
  }

  private async embedBatch(embedder: Embedder, signal: AbortSignal): Promise<boolean> {
    signal.throwIfAborted();
    const batch = await this.queue.findBatch(SKUS_PER_BATCH);
    if (batch.length === 0) return false;
    await this.goods.embedSkus(
      embedder,
      batch.map(({ skuId }) => skuId),
      signal,
    );
    await this.queue.delete(batch);
    return true;
  }
}
