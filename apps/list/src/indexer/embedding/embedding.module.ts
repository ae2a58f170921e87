import { ProductClientModule } from '@huojia/platform/clients';
import { Module } from '@nestjs/common';
import { EmbeddingsModule } from '../../embeddings/embeddings.module';
import { EmbeddingWorker } from './embedding.worker';
import { GoodsEmbedder } from './goods-embedder';
import { ModelRollout } from './model-rollout';

/** Embeds goods in the background. No write to the index waits for it. */
@Module({
  imports: [ProductClientModule, EmbeddingsModule],
  providers: [EmbeddingWorker, GoodsEmbedder, ModelRollout],
})
export class EmbeddingModule {}
