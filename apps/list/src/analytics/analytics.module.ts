import { Module } from '@nestjs/common';
import { AnalyticsController } from './analytics.controller';
import { AnalyticsService } from './analytics.service';
import { LearnedQueryRepository } from './learned-query.repository';
import { QueryLearner } from './query-learner';
import { QuotasModule } from './quotas/quotas.module';
import { SearchDayRepository } from './search-day.repository';
import { SearchLog } from './search-log';
import { ShopCalendar } from './shop-calendar';

/** Counts what shoppers search for, for the staff's reports and as a source of suggestions. */
@Module({
  imports: [QuotasModule],
  controllers: [AnalyticsController],
  providers: [
    AnalyticsService,
    SearchLog,
    SearchDayRepository,
    QueryLearner,
    LearnedQueryRepository,
    ShopCalendar,
  ],
  exports: [SearchLog, LearnedQueryRepository, SearchDayRepository, ShopCalendar],
})
export class AnalyticsModule {}
