import { IdempotencyModule } from '@huojia/platform/idempotency';
import { Module } from '@nestjs/common';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { AllotmentsModule } from '../allotments/allotments.module';
import { HistoryModule } from '../history/history.module';
import { SkusModule } from '../skus/skus.module';
import { SpusModule } from '../spus/spus.module';
import { BatchItemWriter } from './batch-item-writer';
import { BatchUpdateController } from './batch-update.controller';
import { BatchUpdateService } from './batch-update.service';
import { SkuMatcher } from './sku-matcher';

/** Bulk changes of prices, stocks and shelf states. */
@Module({
  imports: [AllotmentsModule, HistoryModule, IdempotencyModule, PublishingModule, SkusModule, SpusModule],
  controllers: [BatchUpdateController],
  providers: [BatchItemWriter, BatchUpdateService, SkuMatcher],
})
export class BatchUpdateModule {}
