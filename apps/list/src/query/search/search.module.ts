import { Module } from '@nestjs/common';
import { AnalyticsModule } from '../../analytics/analytics.module';
import { EventsModule } from '../../events/events.module';
import { RankingsModule } from '../../learning/rankings/rankings.module';
import { MerchandisingModule } from '../../merchandising/merchandising.module';
import { BudgetModule } from '../budget/budget.module';
import { ResultCacheModule } from '../cache/result-cache.module';
import { CollectionPagesModule } from '../collections/collection-pages.module';
import { SemanticModule } from '../semantic/semantic.module';
import { ExplainService } from './explain.service';
import { SearchExecutor } from './search-executor';
import { SearchController } from './search.controller';
import { SearchService } from './search.service';

@Module({
  imports: [
    MerchandisingModule,
    AnalyticsModule,
    EventsModule,
    RankingsModule,
    BudgetModule,
    ResultCacheModule,
    SemanticModule,
    CollectionPagesModule,
  ],
  controllers: [SearchController],
  providers: [SearchService, SearchExecutor, ExplainService],
  exports: [SearchExecutor],
})
export class SearchModule {}
