import type { SearchResult } from '@huojia/contracts';
import { progress } from '@huojia/testkit/scratch-shop';
import { isEqual, union } from 'es-toolkit';
import { atLeast, atMost, type Measurement } from '../scenario';
import type { Query } from './queries';
import type { SearchClient } from './search-client';

const COMPARED_QUERIES = 300;
/** Elasticsearch estimates larger counts of products, to within a few per cent. */
const EXACT_PRODUCT_COUNT = 3000;
const MAX_ESTIMATE_ERROR = 0.05;

/** Checks that the Redis engine gives the other engine's totals and facets. Both shops must have the same goods and ids. */
export async function compareEngines(
  elasticsearch: SearchClient,
  redis: SearchClient,
  queries: readonly Query[],
  skus: number,
): Promise<Measurement[]> {
  const compared = queries.slice(0, COMPARED_QUERIES);
  let otherTotals = 0;
  let otherFacets = 0;
  let samePages = 0;
  for (const { body } of compared) {
    const [expected, actual] = await Promise.all([
      elasticsearch.search<SearchResult>(body),
      redis.search<SearchResult>(body),
    ]);
    const isGrouped = body['groupBy'] !== undefined;
    if (!isSameCount(expected.total, actual.total, isGrouped)) {
      otherTotals += 1;
      progress(`For ${JSON.stringify(body)}, the total is ${actual.total} on Redis, not ${expected.total}.`);
    }
    const facet = findDifferingFacet(expected, actual, isGrouped);
    if (facet) {
      otherFacets += 1;
      progress(`For ${JSON.stringify(body)}, the engines differ in ${facet}.`);
    }
    if (isEqual(codesOf(expected), codesOf(actual))) samePages += 1;
  }
  return [
    atMost(`searches with another total on Redis, of ${compared.length}, at ${skus}`, otherTotals, 0),
    atMost(`searches with other facet counts on Redis, of ${compared.length}, at ${skus}`, otherFacets, 0),
    // This has no target, because Elasticsearch rounds the lengths of titles, which reorders hits with close scores.
    atLeast(`share of first pages that are identical on Redis, at ${skus}`, samePages / compared.length),
  ];
}

function isSameCount(expected: number, actual: number, isGrouped: boolean): boolean {
  const isEstimate = isGrouped && Math.max(expected, actual) > EXACT_PRODUCT_COUNT;
  return Math.abs(expected - actual) <= (isEstimate ? MAX_ESTIMATE_ERROR * actual : 0);
}

function findDifferingFacet(
  expected: SearchResult,
  actual: SearchResult,
  isGrouped: boolean,
): string | undefined {
  if (!isEqual(expected.priceRange, actual.priceRange)) return 'the price range';
  const expectedCounts = facetCountsOf(expected);
  const actualCounts = facetCountsOf(actual);
  return union([...expectedCounts.keys()], [...actualCounts.keys()]).find((value) => {
    const expectedCount = expectedCounts.get(value);
    const actualCount = actualCounts.get(value);
    // Attributes are chosen by their share of the total, so an estimate may change which are listed.
    if (expectedCount === undefined || actualCount === undefined) return !(isGrouped && expected.approximate);
    return !isSameCount(expectedCount, actualCount, isGrouped);
  });
}

function facetCountsOf({ trademarkList, categoryList, attrsList }: SearchResult): Map<string, number> {
  return new Map([
    ...trademarkList.map(({ tmName, count }) => [tmName, count] as const),
    ...categoryList.map(({ categoryName, count }) => [categoryName, count] as const),
    ...attrsList.flatMap(({ attrId, attrValueList, counts }) =>
      attrValueList.map((value, index) => [`attribute ${attrId}, ${value}`, counts[index] ?? 0] as const),
    ),
  ]);
}

function codesOf({ goodsList }: SearchResult): (string | null)[] {
  return goodsList.map(({ skuCode }) => skuCode);
}
