import { ProductClientModule } from '@huojia/platform/clients';
import { QueueAdminModule } from '@huojia/platform/messaging';
import { Module } from '@nestjs/common';
import { IndexEventsModule } from '../../engine/events/index-events.module';
import { IndexStateModule } from '../../engine/state/index-state.module';
import { MerchandisingModule } from '../../merchandising/merchandising.module';
import { ConsumersModule } from '../consumers/consumers.module';
import { HotScoreModule } from '../hot-score/hot-score.module';
import { JobsModule } from '../jobs/jobs.module';
import { WriteModule } from '../write/write.module';
import { Auditor } from './auditor';
import { IndexComparer } from './index-comparer';
import { PipelineWaiter } from './pipeline-waiter';

/** Finds and repairs drift between the index and the catalogue. */
@Module({
  imports: [
    ProductClientModule,
    QueueAdminModule,
    IndexStateModule,
    IndexEventsModule,
    MerchandisingModule,
    ConsumersModule,
    HotScoreModule,
    JobsModule,
    WriteModule,
  ],
  providers: [Auditor, IndexComparer, PipelineWaiter],
  exports: [Auditor],
})
export class AuditModule {}
