import type { CountedQuery, SearchCounts, SearchReport } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { SearchDayQueryEntity } from './search-day.entity';

const RETENTION_DAYS = 90;
/** Beyond this many, a day's rarest queries are deleted. The day's totals still count them. */
const MAX_QUERIES_PER_DAY = 20_000;
const ADD_COUNTS =
  'ON DUPLICATE KEY UPDATE searches = searches + VALUES(searches), misses = misses + VALUES(misses)';

export type QueryCount = CountedQuery & { digest: string };

@Injectable()
export class SearchDayRepository {
  constructor(private readonly database: Database) {}

  /** Adds to a day's counts, and deletes what is no longer kept. */
  addCounts(day: string, totals: SearchCounts, queries: readonly QueryCount[]): Promise<void> {
    return this.database.transaction(async (sql) => {
      // The day's row comes first, because its lock serialises the instances.
      await sql.execute(`INSERT INTO search_day (day, searches, misses) VALUES (?) ${ADD_COUNTS}`, [
        [day, totals.searches, totals.misses],
      ]);
      if (queries.length === 0) return;
      await sql.execute(
        `INSERT INTO search_day_query (day, folded, query, searches, misses) VALUES ? ${ADD_COUNTS}`,
        [queries.map(({ digest, query, searches, misses }) => [day, digest, query, searches, misses])],
      );

      const excess = (await sql.repository(SearchDayQueryEntity).countBy({ day })) - MAX_QUERIES_PER_DAY;
      if (excess > 0)
        await sql.execute(
          'DELETE FROM search_day_query WHERE day = ? ORDER BY searches, update_time LIMIT ?',
          [day, excess],
        );
      for (const table of ['search_day', 'search_day_query'])
        await sql.execute('DELETE FROM ?? WHERE day <= ? - INTERVAL ? DAY', [table, day, RETENTION_DAYS]);
    });
  }

  /** The date is read as text, because TypeORM would shift it by the process's time zone. */
  listTotals(from: string, to: string): Promise<SearchReport['days']> {
    return this.database.rows(
      'SELECT CAST(day AS CHAR) AS day, searches, misses FROM search_day WHERE day BETWEEN ? AND ? ORDER BY day',
      [from, to],
    );
  }

  listTopQueries(by: keyof SearchCounts, from: string, to: string, limit: number): Promise<CountedQuery[]> {
    return this.database.rows(
      `SELECT MIN(query) AS query, CAST(SUM(searches) AS SIGNED) AS searches, CAST(SUM(misses) AS SIGNED) AS misses
       FROM search_day_query q WHERE day BETWEEN ? AND ?
       GROUP BY folded HAVING SUM(q.${by}) > 0 ORDER BY SUM(q.${by}) DESC, folded LIMIT ?`,
      [from, to, limit],
    );
  }
}
