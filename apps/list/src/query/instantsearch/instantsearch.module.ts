import { Module } from '@nestjs/common';
import { AlgoliaProtocolModule } from '../../algolia-protocol/algolia-protocol.module';
import { AnalyticsModule } from '../../analytics/analytics.module';
import { EventsModule } from '../../events/events.module';
import { RankingsModule } from '../../learning/rankings/rankings.module';
import { MerchandisingModule } from '../../merchandising/merchandising.module';
import { BudgetModule } from '../budget/budget.module';
import { SearchModule } from '../search/search.module';
import { InstantSearchController } from './instantsearch.controller';
import { InstantSearchService } from './instantsearch.service';
import { SearchDebouncer } from './search-debouncer';

/** Serves Algolia's search protocol, so that InstantSearch widgets work against the shop. */
@Module({
  imports: [
    SearchModule,
    MerchandisingModule,
    AnalyticsModule,
    EventsModule,
    RankingsModule,
    BudgetModule,
    AlgoliaProtocolModule,
  ],
  controllers: [InstantSearchController],
  providers: [InstantSearchService, SearchDebouncer],
})
export class InstantSearchModule {}
