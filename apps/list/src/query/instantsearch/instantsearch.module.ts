import { Module, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { AnalyticsModule } from '../../analytics/analytics.module';
import { MerchandisingModule } from '../../merchandising/merchandising.module';
import { BudgetModule } from '../budget/budget.module';
import { SearchModule } from '../search/search.module';
import { InstantSearchController } from './instantsearch.controller';
import { InstantSearchService } from './instantsearch.service';
import { sendProtocolErrors } from './protocol-errors';
import { SearchDebouncer } from './search-debouncer';

/** Serves Algolia's search protocol, so that InstantSearch widgets work against the shop. */
@Module({
  imports: [SearchModule, MerchandisingModule, AnalyticsModule, BudgetModule],
  controllers: [InstantSearchController],
  providers: [InstantSearchService, SearchDebouncer],
})
export class InstantSearchModule implements NestModule {
  constructor(private readonly adapterHost: HttpAdapterHost) {}

  configure(): void {
    sendProtocolErrors(this.adapterHost.httpAdapter.getInstance<FastifyInstance>());
  }
}
