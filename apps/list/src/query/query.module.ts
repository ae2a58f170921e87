import { Module } from '@nestjs/common';
import { ReportsModule } from '../analytics/reports.module';
import { InstantSearchModule } from './instantsearch/instantsearch.module';
import { RecommendationsModule } from './recommendations/recommendations.module';
import { SearchModule } from './search/search.module';
import { SqlModule } from './sql/sql.module';
import { SuggestionsModule } from './suggestions/suggestions.module';

/** The side of list that reads the index. It learns of the indexer's work only from the "index written" event. */
@Module({
  imports: [
    ReportsModule,
    SearchModule,
    InstantSearchModule,
    SuggestionsModule,
    RecommendationsModule,
    SqlModule,
  ],
})
export class QueryModule {}
