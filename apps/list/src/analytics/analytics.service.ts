import { Rejection, type SearchReport } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { Settings } from '../settings';
import { SearchDayRepository } from './search-day.repository';

const DEFAULT_QUERIES_LISTED = 50;

@Injectable()
export class AnalyticsService {
  private readonly dateFormat: Intl.DateTimeFormat;

  constructor(
    private readonly days: SearchDayRepository,
    @Inject(SETTINGS) settings: Settings,
  ) {
    // The Swedish locale writes dates as ISO 8601 does.
    this.dateFormat = new Intl.DateTimeFormat('sv-SE', { timeZone: settings.SHOP_TIME_ZONE });
  }

  /** Returns the date in the shop's time zone. */
  today(): string {
    return this.dateFormat.format();
  }

  async getReport(period: { from?: string; to?: string; limit?: number }): Promise<SearchReport | Rejection> {
    const { to = this.today(), from = to, limit = DEFAULT_QUERIES_LISTED } = period;
    if (from > to) return new Rejection(problem('search.datesReversed', { to }, 'from'));
    const [days, topQueries, missedQueries] = await Promise.all([
      this.days.listTotals(from, to),
      this.days.listTopQueries('searches', from, to, limit),
      this.days.listTopQueries('misses', from, to, limit),
    ]);
    return { from, to, days, topQueries, missedQueries };
  }
}
