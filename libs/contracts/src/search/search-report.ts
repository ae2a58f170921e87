import { z } from 'zod';

export const SearchCounts = z.object({
  searches: z.int(),
  misses: z.int().describe('Searches with no exact hit'),
});
export type SearchCounts = z.infer<typeof SearchCounts>;

export const CountedQuery = SearchCounts.extend({ query: z.string() });
export type CountedQuery = z.infer<typeof CountedQuery>;

/** The search analytics for a period: searches by day, the top queries, and the queries with no exact hit. */
export const SearchReport = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  days: z.array(SearchCounts.extend({ day: z.iso.date() })),
  topQueries: z.array(CountedQuery),
  missedQueries: z.array(CountedQuery),
});
export type SearchReport = z.infer<typeof SearchReport>;
