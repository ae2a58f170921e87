import { Module } from '@nestjs/common';
import { EmbeddingsModule } from '../../embeddings/embeddings.module';
import { IndexStateModule } from '../../engine/state/index-state.module';
import { SemanticIndex } from './semantic-index';
import { SemanticStatusService } from './semantic-status.service';
import { SemanticController } from './semantic.controller';

@Module({
  imports: [EmbeddingsModule, IndexStateModule],
  controllers: [SemanticController],
  providers: [SemanticIndex, SemanticStatusService],
  exports: [SemanticIndex],
})
export class SemanticModule {}
