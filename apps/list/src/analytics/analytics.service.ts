import {
  fromCents,
  Rejection,
  type CountedQuery,
  type SearchMetrics,
  type SearchReport,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Injectable } from '@nestjs/common';
import { round } from 'es-toolkit';
import { normalisedDigest } from '../merchandising/normalised-digest';
import type { DayCounts } from './search-day.entity';
import { SearchDayRepository } from './search-day.repository';
import { ShopCalendar } from './shop-calendar';

const DEFAULT_QUERIES_LISTED = 50;

interface ReportRequest {
  from?: string;
  to?: string;
  limit?: number;
  query?: string;
}

@Injectable()
export class AnalyticsService {
  constructor(
    private readonly days: SearchDayRepository,
    private readonly calendar: ShopCalendar,
  ) {}

  async getReport(request: ReportRequest): Promise<SearchReport | Rejection> {
    const { to = this.calendar.today(), from = to, limit = DEFAULT_QUERIES_LISTED, query } = request;
    if (from > to) return new Rejection(problem('search.datesReversed', { to }, 'from'));
    const filter = { from, to, digest: query === undefined ? undefined : normalisedDigest(query) };
    const list = async (name: Parameters<SearchDayRepository['listQueries']>[0]): Promise<CountedQuery[]> =>
      (await this.days.listQueries(name, filter, limit)).map((row) => ({
        query: row.query,
        ...toMetrics(row),
      }));
    const [days, topQueries, missedQueries, unclickedQueries, sellingQueries] = await Promise.all([
      this.days.listDays(filter),
      list('top'),
      list('missed'),
      list('unclicked'),
      list('selling'),
    ]);
    return {
      from,
      to,
      days: days.map((row) => ({ day: row.day, ...toMetrics(row) })),
      topQueries,
      missedQueries,
      unclickedQueries,
      sellingQueries,
    };
  }
}

function toMetrics(counts: DayCounts): SearchMetrics {
  const { searches, misses, clickedSearches, clicks, positionSum, conversions, revenueCents } = counts;
  return {
    searches,
    misses,
    clicks,
    // A click may follow a search that was not counted, such as a link to a second page.
    clickThroughRate: round(clickedSearches / Math.max(searches, clickedSearches, 1), 4),
    meanClickPosition: clicks > 0 ? round(positionSum / clicks, 2) : null,
    conversions,
    revenue: fromCents(revenueCents),
  };
}
