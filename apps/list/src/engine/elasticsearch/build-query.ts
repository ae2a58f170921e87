import type { estypes } from '@elastic/elasticsearch';
import type { SearchParam } from '@huojia/contracts';
import { changesOrder, withoutPins } from '../applied-rules';
import { SORT_FIELDS } from '../fields';
import type { IndexedGoods } from '../indexed-goods';
import type { Page, SearchCriteria } from '../search-engine';
import { buildFacets } from './build-facets';
import { allOf, baseFilters, selectionFilters, SOLD_OUT, type Clause } from './filters';
import { browsingQuery, idsIn, rankQueries, relevanceQuery } from './plan-clauses';
import { productCountAggregation } from './product-count';
import { pinQueries } from './rule-clauses';

const collapse = ({ groupBy }: SearchParam): estypes.SearchFieldCollapse | undefined =>
  groupBy && { field: 'spuId' };

/** A field that a release has added is not in the old index until the rebuild ends. Goods without it sort as 0. */
const sortByField = ({ by, direction }: SearchParam['order']): estypes.SortCombinations => ({
  [SORT_FIELDS[by].name]: { order: direction, unmapped_type: 'long', missing: 0 },
});

/** Requests a page of the hits that also match the given filters, with no total and no facets. */
export function buildHitsRequest(
  criteria: SearchCriteria,
  page: Page,
  filters: Clause[],
): estypes.SearchRequest {
  return {
    ...buildPageRequest(criteria, page, [...selectionFilters(criteria.param), ...filters]),
    track_total_hits: false,
  };
}

/** Requests a page of hits with the total and the facets. */
export function buildSearchRequest(criteria: SearchCriteria, page: Page): estypes.SearchRequest {
  const { param } = criteria;
  const selected = selectionFilters(param);
  const isLaterSortedPage = page.skip > 0 && param.order.by !== 'relevance';
  return {
    ...buildPageRequest(criteria, page, []),
    // The selections are a post filter, because each facet leaves out its own selection.
    post_filter: selected.length > 0 ? allOf(selected) : undefined,
    aggs: {
      ...buildFacets(param),
      ...(param.groupBy && { grouped: { filter: allOf(selected), ...productCountAggregation(param) } }),
      // A sold-out variant on an earlier page may have moved its product off this page, so sold-out hits are counted.
      ...(param.groupBy && isLaterSortedPage && { soldOut: { filter: allOf([...selected, SOLD_OUT]) } }),
    },
    track_total_hits: true,
  };
}

function buildPageRequest(
  criteria: SearchCriteria,
  { skip, take, after }: Page,
  filters: Clause[],
): estypes.SearchRequest {
  const { param } = criteria;
  const byRelevance = param.order.by === 'relevance';
  const should = byRelevance ? scoringQueries(criteria) : [];
  const first: estypes.SortCombinations = should.length > 0 ? '_score' : { inStock: 'desc' };
  return {
    query: { bool: { filter: [...baseFilters(criteria), ...filters], should } },
    collapse: collapse(param),
    sort: [...(byRelevance ? [first] : []), sortByField(param.order), { id: 'asc' }],
    from: skip,
    size: take,
    search_after: after,
    stored_fields: '_none_',
    docvalue_fields: ['packed'],
  };
}

function scoringQueries(criteria: SearchCriteria): Clause[] {
  const { plan, rules, learned, onlyIds = [], isRanked } = criteria;
  if (isRanked) return [...rankQueries(onlyIds), ...pinQueries(rules)];
  if (plan) return [relevanceQuery(plan, criteria), ...pinQueries(rules)];
  return learned || changesOrder(rules) ? [browsingQuery(criteria), ...pinQueries(rules)] : [];
}

/** Checks whether the keyword matches anything, ignoring selections and pins. */
export function buildKeywordCheck(criteria: SearchCriteria): estypes.SearchRequest {
  const filters = baseFilters({ ...criteria, rules: withoutPins(criteria.rules) });
  return { query: allOf(filters), size: 0, terminate_after: 1 };
}

/** Each hit's `sort` starts with its score and ends with its id. */
export function buildTopIdsRequest(
  criteria: SearchCriteria,
  size: number,
  extraFilters: Clause[] = [],
): estypes.SearchRequest {
  const { plan } = criteria;
  return {
    query: {
      bool: {
        filter: [...baseFilters(criteria), ...extraFilters],
        should: plan ? relevanceQuery(plan, criteria) : [],
      },
    },
    sort: ['_score', { hotScore: 'desc' }, { id: 'asc' }],
    size,
    track_total_hits: false,
    stored_fields: '_none_',
  };
}

export function buildTopGoodsRequest(
  criteria: SearchCriteria,
  size: number,
  except: readonly IndexedGoods[],
): estypes.SearchRequest {
  const { param } = criteria;
  const excluded = param.groupBy
    ? { terms: { spuId: except.map(({ spuId }) => spuId) } }
    : idsIn(except.map(({ id }) => id));
  return {
    ...buildTopIdsRequest(criteria, size, [...selectionFilters(param), { bool: { must_not: excluded } }]),
    collapse: collapse(param),
    docvalue_fields: ['packed'],
  };
}
