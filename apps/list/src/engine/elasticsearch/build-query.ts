import type { estypes } from '@elastic/elasticsearch';
import type { SearchParam, SortKey } from '@huojia/contracts';
import type { IndexedGoods } from '../indexed-goods';
import type { Matching, Page } from '../search-engine';
import { buildFacets } from './build-facets';
import { allOf, commonFilters, selections, SOLD_OUT, type Clause } from './filters';
import { idsIn, pins, relevance } from './plan-clauses';
import { productCount } from './product-count';

const SORT_FIELDS: Record<SortKey, string> = {
  relevance: 'hotScore',
  price: 'price',
  newest: 'createTime',
  hotScore: 'hotScore',
  sales: 'saleCount',
  reviews: 'commentCount',
};

const collapse = ({ groupBy }: SearchParam): estypes.SearchFieldCollapse | undefined =>
  groupBy && { field: 'spuId' };

/** A page of the hits that also meet the given filters. Counts nothing. */
export function buildHits(matching: Matching, page: Page, filters: Clause[]): estypes.SearchRequest {
  return {
    ...buildPage(matching, page, [...selections(matching.param), ...filters]),
    track_total_hits: false,
  };
}

export function buildQuery(matching: Matching, page: Page): estypes.SearchRequest {
  const { param } = matching;
  const selected = selections(param);
  const isLaterSortedPage = page.skip > 0 && param.order.by !== 'relevance';
  return {
    ...buildPage(matching, page, []),
    // Applied after the facets have counted, since each leaves its own selection out.
    post_filter: selected.length > 0 ? allOf(selected) : undefined,
    aggs: {
      ...buildFacets(param),
      ...(param.groupBy && { grouped: { filter: allOf(selected), ...productCount(param) } }),
      // A sold-out variant on an earlier page may have taken its product's place from this one.
      ...(param.groupBy && isLaterSortedPage && { soldOut: { filter: allOf([...selected, SOLD_OUT]) } }),
    },
    track_total_hits: true,
  };
}

function buildPage(
  matching: Matching,
  { skip, take, after }: Page,
  filters: Clause[],
): estypes.SearchRequest {
  const { param, plan, rule } = matching;
  const byRelevance = param.order.by === 'relevance';
  const should = byRelevance && plan ? [relevance(plan, rule), ...pins(rule)] : [];
  const first: estypes.SortCombinations = plan ? '_score' : { inStock: 'desc' };
  return {
    query: { bool: { filter: [...commonFilters(matching), ...filters], should } },
    collapse: collapse(param),
    sort: [
      ...(byRelevance ? [first] : []),
      { [SORT_FIELDS[param.order.by]]: param.order.direction },
      { id: 'asc' },
    ],
    from: skip,
    size: take,
    search_after: after,
    stored_fields: '_none_',
    docvalue_fields: ['packed'],
  };
}

/** Whether the keyword finds anything, before selections and pins. */
export function buildKeywordCheck(matching: Matching): estypes.SearchRequest {
  const must_not = idsIn(matching.rule?.pin ?? []);
  return { query: { bool: { filter: commonFilters(matching), must_not } }, size: 0, terminate_after: 1 };
}

/** Each hit's `sort` starts with its score and ends with its id. */
export function buildBestIds(matching: Matching, size: number, more: Clause[] = []): estypes.SearchRequest {
  const { plan, rule } = matching;
  return {
    query: {
      bool: { filter: [...commonFilters(matching), ...more], should: plan ? relevance(plan, rule) : [] },
    },
    sort: ['_score', { hotScore: 'desc' }, { id: 'asc' }],
    size,
    track_total_hits: false,
    stored_fields: '_none_',
  };
}

export function buildBest(
  matching: Matching,
  size: number,
  except: readonly IndexedGoods[],
): estypes.SearchRequest {
  const { param } = matching;
  const shown = param.groupBy
    ? { terms: { spuId: except.map(({ spuId }) => spuId) } }
    : idsIn(except.map(({ id }) => id));
  return {
    ...buildBestIds(matching, size, [...selections(param), { bool: { must_not: shown } }]),
    collapse: collapse(param),
    docvalue_fields: ['packed'],
  };
}
