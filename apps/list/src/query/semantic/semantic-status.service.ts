import type { SemanticStatus } from '@huojia/contracts';
import { problem, textOf } from '@huojia/messages';
import { currentLanguage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { isEqual } from 'es-toolkit';
import { EmbedderFactory } from '../../embeddings/embedder-factory';
import { EmbeddingQueueRepository } from '../../embeddings/embedding-queue.repository';
import { SkuEmbeddingRepository } from '../../embeddings/sku-embedding.repository';
import { toErrorDetail } from '../../engine/error-details';
import { IndexStateRepository } from '../../engine/state/index-state.repository';
import { SemanticIndex } from './semantic-index';

const OFF: SemanticStatus = {
  enabled: false,
  model: null,
  nextModel: null,
  embedded: 0,
  pending: 0,
  problem: null,
};

function wordFailure(detail: string | undefined): Pick<SemanticStatus, 'problem' | 'problemDetail'> {
  if (detail === undefined) return { problem: null };
  const failure = problem('searchIndex.semanticFailure', { detail });
  const language = currentLanguage();
  return { problem: textOf(failure, language), problemDetail: toErrorDetail(failure, language) };
}

@Injectable()
export class SemanticStatusService {
  constructor(
    private readonly index: SemanticIndex,
    private readonly queue: EmbeddingQueueRepository,
    private readonly embeddings: SkuEmbeddingRepository,
    private readonly state: IndexStateRepository,
    private readonly embedders: EmbedderFactory,
  ) {}

  async getStatus(): Promise<SemanticStatus> {
    if (!this.index.isEnabled) return OFF;
    // The queue is counted first: a SKU leaves it only after its vector has been saved.
    const queued = await this.queue.count();
    const { embeddingModel: targetId, embeddingError } = await this.state.get();
    const { current, loadError } = this.index;
    // Vectors that are saved, and that this instance has yet to load, are not in use either.
    const unloaded = targetId
      ? await this.embeddings.countChanged(targetId, current?.model.id === targetId ? current.loadedUpTo : 0)
      : 0;
    const { configured } = this.embedders;
    const isRolledOut =
      current?.model.id === targetId &&
      isEqual({ serverUrl: undefined, ...current.model.choice }, configured);
    return {
      enabled: true,
      model: current && !current.problem ? current.model.choice.model : null,
      nextModel: isRolledOut ? null : configured.model,
      embedded: current?.vectors.size ?? 0,
      // The next model's vectors are loaded all at once, when its queue is empty.
      pending: queued > 0 && !isRolledOut ? queued : queued + unloaded,
      ...wordFailure(current?.problem ?? embeddingError ?? loadError),
    };
  }
}
