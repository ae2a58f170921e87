import { ProductClientModule } from '@huojia/platform/clients';
import { Module } from '@nestjs/common';
import { EmbeddingsModule } from '../../embeddings/embeddings.module';
import { IndexEventsModule } from '../../engine/events/index-events.module';
import { IndexStateModule } from '../../engine/state/index-state.module';
import { MerchandisingModule } from '../../merchandising/merchandising.module';
import { HotScoreModule } from '../hot-score/hot-score.module';
import { HandoverRepository } from './handover.repository';
import { HandoverWorker } from './handover.worker';
import { IndexRefresher } from './index-refresher';
import { IndexWriter } from './index-writer';

/** The one write path into the index. */
@Module({
  imports: [
    ProductClientModule,
    IndexStateModule,
    IndexEventsModule,
    MerchandisingModule,
    HotScoreModule,
    EmbeddingsModule,
  ],
  providers: [IndexWriter, IndexRefresher, HandoverRepository, HandoverWorker],
  exports: [IndexWriter, IndexRefresher],
})
export class WriteModule {}
