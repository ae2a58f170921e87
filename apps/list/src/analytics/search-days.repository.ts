import type { CountedQuery, SearchCounts, SearchReport } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { Settings } from '../settings';

const DAYS_KEPT = 90;
/** Beyond these, a day drops its rarest queries. Its totals keep them. */
const QUERIES_PER_DAY = 20_000;

export type QueryCount = CountedQuery & { folded: string };

@Injectable()
export class SearchDaysRepository {
  private readonly calendar: Intl.DateTimeFormat;

  constructor(
    private readonly database: Database,
    @Inject(SETTINGS) settings: Settings,
  ) {
    // Sweden writes dates as ISO 8601 does.
    this.calendar = new Intl.DateTimeFormat('sv-SE', { timeZone: settings.SHOP_TIME_ZONE });
  }

  today(): string {
    return this.calendar.format();
  }

  add(day: string, totals: SearchCounts, queries: readonly QueryCount[]): Promise<void> {
    const adding =
      'ON DUPLICATE KEY UPDATE searches = searches + VALUES(searches), misses = misses + VALUES(misses)';
    return this.database.transaction(async (sql) => {
      // The day's row first, so that copies take turns.
      await sql.execute(`INSERT INTO search_day (day, searches, misses) VALUES (?) ${adding}`, [
        [day, totals.searches, totals.misses],
      ]);
      if (queries.length === 0) return;
      await sql.execute(
        `INSERT INTO search_day_query (day, folded, query, searches, misses) VALUES ? ${adding}`,
        [queries.map(({ folded, query, searches, misses }) => [day, folded, query, searches, misses])],
      );

      const held = await sql.first<{ count: number }>(
        'SELECT COUNT(*) AS count FROM search_day_query WHERE day = ?',
        [day],
      );
      const excess = (held?.count ?? 0) - QUERIES_PER_DAY;
      if (excess > 0) {
        await sql.execute(
          'DELETE FROM search_day_query WHERE day = ? ORDER BY searches, update_time LIMIT ?',
          [day, excess],
        );
      }
      for (const table of ['search_day', 'search_day_query']) {
        await sql.execute('DELETE FROM ?? WHERE day <= ? - INTERVAL ? DAY', [table, day, DAYS_KEPT]);
      }
    });
  }

  async report(from: string, to: string, limit: number): Promise<SearchReport> {
    const ranked = (by: keyof SearchCounts): Promise<CountedQuery[]> =>
      this.database.rows(
        `SELECT MIN(query) AS query, CAST(SUM(searches) AS SIGNED) AS searches, CAST(SUM(misses) AS SIGNED) AS misses
         FROM search_day_query q WHERE day BETWEEN ? AND ?
         GROUP BY folded HAVING SUM(q.${by}) > 0 ORDER BY SUM(q.${by}) DESC, folded LIMIT ?`,
        [from, to, limit],
      );
    const [days, topQueries, missedQueries] = await Promise.all([
      this.database.rows<SearchReport['days'][number]>(
        'SELECT CAST(day AS CHAR) AS day, searches, misses FROM search_day WHERE day BETWEEN ? AND ? ORDER BY day',
        [from, to],
      ),
      ranked('searches'),
      ranked('misses'),
    ]);
    return { from, to, days, topQueries, missedQueries };
  }
}
