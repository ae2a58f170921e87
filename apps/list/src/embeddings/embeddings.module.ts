import { Module } from '@nestjs/common';
import { join } from 'node:path';
import { EmbedderFactory, EMBEDDING_THREAD } from './embedder-factory';
import { EmbeddingModelRepository } from './embedding-model.repository';
import { EmbeddingQueueRepository } from './embedding-queue.repository';
import { SkuEmbeddingRepository } from './sku-embedding.repository';

const exported = [
  EmbedderFactory,
  EmbeddingModelRepository,
  EmbeddingQueueRepository,
  SkuEmbeddingRepository,
];

/** The models and the stored vectors, which the indexer writes and the query side reads. */
@Module({
  // The build bundles the thread's script next to the program.
  providers: [...exported, { provide: EMBEDDING_THREAD, useValue: join(__dirname, 'embedding-thread.js') }],
  exports: exported,
})
export class EmbeddingsModule {}
