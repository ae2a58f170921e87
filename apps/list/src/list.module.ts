import { INDEX_DEPENDENCY } from '@huojia/contracts';
import { AuthModule } from '@huojia/platform/auth';
import { ProductClientModule, ProductCredentialsModule } from '@huojia/platform/clients';
import { MessagingModule, QueueAdminModule } from '@huojia/platform/messaging';
import { DatabaseModule } from '@huojia/platform/mysql';
import { ServiceModule } from '@huojia/platform/nest';
import { RedisModule } from '@huojia/platform/redis';
import { Module, type DynamicModule } from '@nestjs/common';
import { AnalyticsController } from './analytics/analytics.controller';
import { DailyQuotas } from './analytics/daily-quotas';
import { SearchDaysRepository } from './analytics/search-days.repository';
import { SearchLog } from './analytics/search-log';
import { ControlsController } from './controls/controls.controller';
import { ControlsRepository } from './controls/controls.repository';
import { ControlsService } from './controls/controls.service';
import { LiveControls } from './controls/live-controls';
import { engineProviders } from './engine/engine-providers';
import { HotScoreController } from './hot-score/hot-score.controller';
import { HotScoreRepository } from './hot-score/hot-score.repository';
import { HotScoreService } from './hot-score/hot-score.service';
import { ViewCountsRepository } from './hot-score/view-counts.repository';
import { ChangesConsumer } from './indexing/changes.consumer';
import { DictionaryUpkeep } from './indexing/dictionary-upkeep';
import { HandoverRepository } from './indexing/handover.repository';
import { HandoverWorker } from './indexing/handover.worker';
import { IndexCheckpoints } from './indexing/index-checkpoints';
import { IndexStateRepository } from './indexing/index-state.repository';
import { IndexUpkeep } from './indexing/index-upkeep';
import { IndexingController } from './indexing/indexing.controller';
import { MessagesInHand } from './indexing/messages-in-hand';
import { RefreshService } from './indexing/refresh.service';
import { ShelfService } from './indexing/shelf.service';
import { Visibility } from './indexing/visibility';
import { InstantSearchController } from './instantsearch/instantsearch.controller';
import { InstantSearchService } from './instantsearch/instantsearch.service';
import { TypedSearches } from './instantsearch/typed-searches';
import { migrations } from './migrations';
import { SearchCache } from './search-cache/search-cache';
import { SearchBudget } from './search/budget/search-budget';
import { ExplainService } from './search/explain.service';
import { Finder } from './search/finder';
import { SearchController } from './search/search.controller';
import { SearchService } from './search/search.service';
import type { Settings } from './settings';
import { SqlController } from './sql/sql.controller';
import { SqlService } from './sql/sql.service';
import { LearnedQueries } from './suggesting/learned-queries';
import { ShopSpellings } from './suggesting/shop-spellings';
import { SuggestController } from './suggesting/suggest.controller';
import { SuggestService } from './suggesting/suggest.service';
import { Auditor } from './sync/auditor';
import { ChangesInFlight } from './sync/changes-in-flight';
import { Comparison } from './sync/comparison';
import { JobRunner } from './sync/job-runner';
import { JobsRepository } from './sync/jobs.repository';
import { Rebuilder } from './sync/rebuilder';
import { SyncStatusService } from './sync/sync-status';
import { SyncController } from './sync/sync.controller';

@Module({
  imports: [ProductClientModule, QueueAdminModule],
  controllers: [
    AnalyticsController,
    ChangesConsumer,
    ControlsController,
    HotScoreController,
    IndexingController,
    InstantSearchController,
    SearchController,
    SqlController,
    SuggestController,
    SyncController,
  ],
  providers: [
    ...engineProviders,
    DailyQuotas,
    SearchBudget,
    ShopSpellings,
    Auditor,
    ChangesInFlight,
    Comparison,
    ControlsRepository,
    ControlsService,
    DictionaryUpkeep,
    ExplainService,
    Finder,
    HandoverRepository,
    HandoverWorker,
    HotScoreRepository,
    HotScoreService,
    IndexCheckpoints,
    IndexStateRepository,
    IndexUpkeep,
    InstantSearchService,
    JobRunner,
    JobsRepository,
    LearnedQueries,
    LiveControls,
    MessagesInHand,
    Rebuilder,
    RefreshService,
    SearchCache,
    SearchDaysRepository,
    SearchLog,
    SearchService,
    ShelfService,
    SqlService,
    SuggestService,
    SyncStatusService,
    TypedSearches,
    ViewCountsRepository,
    Visibility,
  ],
})
export class ListModule {
  static forRoot(settings: Settings): DynamicModule {
    return {
      module: ListModule,
      imports: [
        ServiceModule.forRoot({
          name: 'list',
          settings,
          essentialDependencies: ['search', INDEX_DEPENDENCY],
        }),
        AuthModule.forRoot({ imports: [ProductCredentialsModule] }),
        MessagingModule.forRoot(settings.AMQP_URL),
        DatabaseModule.forRoot({ url: settings.LIST_MYSQL_URL, entities: [], migrations }),
        RedisModule.forRoot(settings.REDIS_URL),
      ],
    };
  }
}
