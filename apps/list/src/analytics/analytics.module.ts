import { Module } from '@nestjs/common';
import { LearnedQueryRepository } from './learned-query.repository';
import { QueryLearner } from './query-learner';
import { QuotasModule } from './quotas/quotas.module';
import { SearchDayRepository } from './search-day.repository';
import { SearchLog } from './search-log';
import { ShopCalendar } from './shop-calendar';

/** Counts what shoppers search for, for the staff's reports and as a source of suggestions. */
@Module({
  imports: [QuotasModule],
  providers: [SearchLog, SearchDayRepository, QueryLearner, LearnedQueryRepository, ShopCalendar],
  exports: [SearchLog, LearnedQueryRepository, SearchDayRepository, ShopCalendar],
})
export class AnalyticsModule {}
