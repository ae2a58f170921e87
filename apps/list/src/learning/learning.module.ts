import { Module } from '@nestjs/common';
import { AnalyticsModule } from '../analytics/analytics.module';
import { BoughtTogetherModule } from '../bought-together/bought-together.module';
import { EventsModule } from '../events/events.module';
import { EventStorageModule } from '../events/storage/event-storage.module';
import { MerchandisingAdminModule } from '../merchandising-admin/merchandising-admin.module';
import { LearningJob } from './learning-job';
import { LearningController } from './learning.controller';
import { LearningService } from './learning.service';
import { RankingLearner } from './ranking-learner';
import { RankingsModule } from './rankings/rankings.module';
import { SuggestedSynonymsController } from './suggested-synonyms.controller';
import { SuggestedSynonymsService } from './suggested-synonyms.service';

/** Learns rankings, recommendations and synonyms from what shoppers did. */
@Module({
  imports: [
    EventsModule,
    EventStorageModule,
    RankingsModule,
    AnalyticsModule,
    MerchandisingAdminModule,
    BoughtTogetherModule,
  ],
  controllers: [LearningController, SuggestedSynonymsController],
  providers: [LearningService, LearningJob, RankingLearner, SuggestedSynonymsService],
})
export class LearningModule {}
