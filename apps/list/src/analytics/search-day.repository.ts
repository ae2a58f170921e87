import type { SearchCounts } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy, sumBy } from 'es-toolkit';
import { SearchDayQueryEntity, type DayCounts, type SearchOutcomes } from './search-day.entity';

export const RETENTION_DAYS = 90;
/** Beyond this many, a day's rarest queries are deleted. The day's totals still count them. */
const MAX_QUERIES_PER_DAY = 20_000;
const ADD_COUNTS =
  'ON DUPLICATE KEY UPDATE searches = searches + VALUES(searches), misses = misses + VALUES(misses)';

const OUTCOME_COLUMNS: Record<keyof SearchOutcomes, string> = {
  clickedSearches: 'clicked_searches',
  clicks: 'clicks',
  positionSum: 'position_sum',
  conversions: 'conversions',
  revenueCents: 'revenue_cents',
};
const OUTCOME_KEYS = Object.keys(OUTCOME_COLUMNS) as (keyof SearchOutcomes)[];
const SUMS = Object.entries({ searches: 'searches', misses: 'misses', ...OUTCOME_COLUMNS })
  .map(([key, column]) => `CAST(SUM(${column}) AS SIGNED) AS ${key}`)
  .join();

const QUERY_LISTS = {
  top: { having: 'searches > 0', order: 'searches DESC' },
  missed: { having: 'misses > 0', order: 'misses DESC' },
  unclicked: { having: 'searches > misses AND clicks + conversions = 0', order: 'searches DESC' },
  selling: { having: 'conversions > 0', order: 'revenueCents DESC, conversions DESC' },
};

export type QueryCount = SearchCounts & { digest: string; query: string };
export type QueryOutcomes = SearchOutcomes & { day: string; digest: string; query: string };

export interface ReportFilter {
  from: string;
  to: string;
  /** Keeps to one query. */
  digest?: string;
}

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
          'DELETE FROM search_day_query WHERE day = ? ORDER BY conversions > 0, searches, update_time LIMIT ?',
          [day, excess],
        );
      for (const table of ['search_day', 'search_day_query'])
        await sql.execute('DELETE FROM ?? WHERE day <= ? - INTERVAL ? DAY', [table, day, RETENTION_DAYS]);
    });
  }

  /** Adds what searches led to, to their queries and to their days' totals. */
  async addOutcomes(sql: Sql, outcomes: readonly QueryOutcomes[]): Promise<void> {
    if (outcomes.length === 0) return;
    const columns = Object.values(OUTCOME_COLUMNS);
    const add = `ON DUPLICATE KEY UPDATE ${columns.map((name) => `${name} = ${name} + VALUES(${name})`).join()}`;
    const totals = Object.entries(groupBy(outcomes, ({ day }) => day)).map(([day, ofDay]) => [
      day,
      ...OUTCOME_KEYS.map((key) => sumBy(ofDay, (each) => each[key])),
    ]);
    await sql.execute(`INSERT INTO search_day (searches, misses, day, ??) VALUES ? ${add}`, [
      columns,
      totals.map((row) => [0, 0, ...row]),
    ]);
    await sql.execute(
      `INSERT INTO search_day_query (searches, misses, day, folded, query, ??) VALUES ? ${add}`,
      [
        columns,
        outcomes.map((each) => [
          0,
          0,
          each.day,
          each.digest,
          each.query,
          ...OUTCOME_KEYS.map((key) => each[key]),
        ]),
      ],
    );
  }

  /** The date is read as text, because TypeORM would shift it by the process's time zone. */
  listDays({ from, to, digest }: ReportFilter): Promise<(DayCounts & { day: string })[]> {
    const source = digest === undefined ? 'search_day WHERE' : 'search_day_query WHERE folded = ? AND';
    return this.database.rows(
      `SELECT CAST(day AS CHAR) AS day, ${SUMS} FROM ${source} day BETWEEN ? AND ? GROUP BY day ORDER BY day`,
      [...(digest === undefined ? [] : [digest]), from, to],
    );
  }

  listQueries(
    list: keyof typeof QUERY_LISTS,
    { from, to, digest }: ReportFilter,
    limit: number,
  ): Promise<(DayCounts & { query: string })[]> {
    const { having, order } = QUERY_LISTS[list];
    return this.database.rows(
      `SELECT * FROM (
         SELECT folded, MIN(query) AS query, ${SUMS} FROM search_day_query
         WHERE day BETWEEN ? AND ? AND (? IS NULL OR folded = ?) GROUP BY folded
       ) totals WHERE ${having} ORDER BY ${order}, folded LIMIT ?`,
      [from, to, digest ?? null, digest ?? null, limit],
    );
  }
}
