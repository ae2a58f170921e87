import { ProductClient } from '@huojia/platform/clients';
import { log } from '@huojia/platform/runtime';
import { toStoredVector, type Embedder } from '@huojia/search/embedding';
import { sampleProductNames } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import { EmbedderFactory } from '../../embeddings/embedder-factory';
import { EmbeddingModelRepository } from '../../embeddings/embedding-model.repository';
import { EmbeddingQueueRepository } from '../../embeddings/embedding-queue.repository';
import { SkuEmbeddingRepository } from '../../embeddings/sku-embedding.repository';
import { forEachSkuPage } from '../jobs/for-each-sku-page';

/** With this many names in each language, a calibrated similarity is right to within a few per cent. */
const SAMPLE_SIZE = 400;
const NAMES_PER_TASK = 20;

/** Brings the configured model into service. The model before it serves until every SKU has been embedded again. */
@Injectable()
export class ModelRollout {
  constructor(
    private readonly models: EmbeddingModelRepository,
    private readonly queue: EmbeddingQueueRepository,
    private readonly embeddings: SkuEmbeddingRepository,
    private readonly embedders: EmbedderFactory,
    private readonly catalogue: ProductClient,
  ) {}

  /** Idempotent. It registers the model, and queues every SKU unless the queue was already being worked for it. */
  async begin(embedder: Embedder, signal: AbortSignal): Promise<void> {
    const { id } = embedder;
    const choice = this.embedders.configured;
    const models = await this.models.findAll();
    const known = models.find((model) => model.id === id);
    if (!known) {
      const samples: Int8Array[][] = [];
      for (const names of sampleProductNames(SAMPLE_SIZE))
        samples.push(await this.embedSample(embedder, names, signal));
      await this.models.create(embedder, choice, samples);
    }
    await this.models.makeTarget(id, choice);
    if (!known?.isQueued) {
      await forEachSkuPage(this.catalogue, { after: 0, concurrency: 1, signal }, (skuIds) =>
        this.queue.add(skuIds, 0),
      );
      await this.models.markQueued(id);
    }
    // A first model is of use from its first vectors.
    if (!models.some(({ isInService }) => isInService)) await this.models.putInService(id);
  }

  /** Call it when the queue is empty. It switches searches to the model, and deletes the others' vectors. */
  async finish({ id }: Embedder, signal: AbortSignal): Promise<void> {
    const others = (await this.models.findAll()).filter((model) => model.id !== id);
    if (others.length === 0) return;
    await this.models.putInService(id);
    log.info({ model: this.embedders.configured.model }, 'A new embedding model is in service');
    for (const other of others) {
      while (await this.embeddings.deletePage(other.id)) signal.throwIfAborted();
      await this.models.delete(other.id);
    }
  }

  private async embedSample(
    embedder: Embedder,
    names: readonly string[],
    signal: AbortSignal,
  ): Promise<Int8Array[]> {
    const texts = names.map((name) => this.embedders.configured.queryPrefix + name);
    const vectors: Float32Array[] = [];
    for (const batch of chunk(texts, NAMES_PER_TASK)) {
      signal.throwIfAborted();
      vectors.push(...(await embedder.embed(batch, signal)));
    }
    return vectors.filter(({ length }) => length > 0).map(toStoredVector);
  }
}
