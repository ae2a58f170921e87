import { WorkerRegistry } from '@huojia/platform/nest';
import { DependencyUnavailableError, log, SETTINGS } from '@huojia/platform/runtime';
import { Calibration } from '@huojia/search/embedding';
import { Inject, Injectable } from '@nestjs/common';
import { isEqual } from 'es-toolkit';
import { EmbedderFactory } from '../../embeddings/embedder-factory';
import { EmbeddingModelRepository, type EmbeddingModel } from '../../embeddings/embedding-model.repository';
import { retryDelayMs } from '../../embeddings/retry-delay';
import { SkuEmbeddingRepository } from '../../embeddings/sku-embedding.repository';
import { toSigned } from '../../embeddings/vector-bytes';
import type { Settings } from '../../settings';
import { LoadedModel } from './loaded-model';

const POLL_MS = 500;

/** Keeps the model in service and its vectors in this instance's memory, so that a search needs nothing from MySQL. */
@Injectable()
export class SemanticIndex {
  /** Absent while search is lexical. A new model takes its place only when it is completely loaded. */
  current?: LoadedModel;
  /** Grows whenever a search that used meaning may give another result. */
  version = 1;
  /** Why the model in service could not be loaded. */
  loadError?: string;
  private failed?: { model: EmbeddingModel; count: number; retryAt: number };

  constructor(
    private readonly models: EmbeddingModelRepository,
    private readonly embeddings: SkuEmbeddingRepository,
    private readonly embedders: EmbedderFactory,
    @Inject(SETTINGS) private readonly settings: Settings,
    workers: WorkerRegistry,
  ) {
    if (!this.isEnabled) return;
    const onStop = async (): Promise<void> => this.current?.close();
    workers.register('Loading vectors', POLL_MS, (stopping) => this.follow(stopping), { onStop });
    workers.register('Probing the embedder', POLL_MS, async () => this.current?.probe());
  }

  get isEnabled(): boolean {
    return this.settings.SEMANTIC_SEARCH;
  }

  private async follow(stopping: AbortSignal): Promise<void> {
    const model = (await this.models.findAll()).find(({ isInService }) => isInService);
    const { current, failed } = this;
    if (!model) return;
    if (current && isSameModel(current.model, model)) return this.catchUp(current, model, stopping);
    const failures = failed && isSameModel(failed.model, model) ? failed : undefined;
    if (performance.now() < (failures?.retryAt ?? 0)) return;
    try {
      this.current = await this.load(model, stopping);
    } catch (error) {
      if (stopping.aborted) return;
      if (error instanceof DependencyUnavailableError) throw error;
      const count = (failures?.count ?? 0) + 1;
      this.failed = { model, count, retryAt: performance.now() + retryDelayMs(count) };
      this.loadError = (error as Error).message;
      log.warn({ err: error }, 'The embedding model could not be loaded, and will be tried again');
      return;
    }
    this.failed = this.loadError = undefined;
    this.version += 1;
    await current?.close();
  }

  private async load(model: EmbeddingModel, stopping: AbortSignal): Promise<LoadedModel> {
    const embedder = await this.embedders.open(model, 'queries', stopping);
    try {
      if (embedder.id !== model.id)
        throw new Error('The model in service has changed, and the goods are being embedded again.');
      const calibration = new Calibration(await this.models.getSamples(model.id));
      const loaded = new LoadedModel(model, embedder, calibration, this.settings.SEARCH_CACHE);
      // The first text loads the model, which takes seconds.
      await embedder.embed(['test'], stopping);
      await this.catchUp(loaded, model, stopping);
      return loaded;
    } catch (error) {
      await embedder.close();
      throw error;
    }
  }

  private async catchUp(
    loaded: LoadedModel,
    { id, version }: EmbeddingModel,
    stopping: AbortSignal,
  ): Promise<void> {
    while (loaded.loadedUpTo < version && !stopping.aborted) {
      const rows = await this.embeddings.findChanged(id, loaded.loadedUpTo);
      for (const { skuId, spuId, isOnSale, embedding } of rows) {
        if (isOnSale && embedding.length > 0) loaded.vectors.set(skuId, spuId, toSigned(embedding));
        else loaded.vectors.delete(skuId);
      }
      loaded.loadedUpTo = rows.at(-1)?.version ?? version;
      this.version += 1;
    }
  }
}

const isSameModel = (one: EmbeddingModel, other: EmbeddingModel): boolean =>
  one.id === other.id && isEqual(one.choice, other.choice);
