import { z } from 'zod';

export const SearchCounts = z.object({
  searches: z.int(),
  misses: z.int().describe('Searches with no exact hit'),
});
export type SearchCounts = z.infer<typeof SearchCounts>;

/** Searches, and what they led to. A click or a sale counts on the day of its search. */
export const SearchMetrics = SearchCounts.extend({
  clicks: z.int().describe('A visitor counts once a day for each query and product'),
  clickThroughRate: z.number().describe('The share of searches that led to a click, from 0 to 1'),
  meanClickPosition: z.number().nullable().describe('Counted from 1. It is null with no clicks'),
  conversions: z.int().describe('Products that were put in the cart or bought, counted as clicks are'),
  revenue: z.number(),
});
export type SearchMetrics = z.infer<typeof SearchMetrics>;

export const CountedQuery = SearchMetrics.extend({ query: z.string() });
export type CountedQuery = z.infer<typeof CountedQuery>;

/** The search analytics for a period. With the parameter `query`, every part describes that query alone. */
export const SearchReport = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  days: z.array(SearchMetrics.extend({ day: z.iso.date() })),
  topQueries: z.array(CountedQuery),
  missedQueries: z.array(CountedQuery),
  unclickedQueries: z.array(CountedQuery).describe('Queries that found goods and got no click'),
  sellingQueries: z.array(CountedQuery).describe('Queries that led to a conversion, by revenue'),
});
export type SearchReport = z.infer<typeof SearchReport>;
