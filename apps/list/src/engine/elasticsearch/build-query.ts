import type { estypes } from '@elastic/elasticsearch';
import type { SortKey } from '@huojia/model';
import type { EngineSearch } from '../search-engine';
import { buildFacets } from './build-facets';
import { allOf, commonFilters, selections } from './filters';
import { keywordRanking } from './keyword-query';

const SORT_FIELDS: Record<SortKey, string> = {
  relevance: 'hotScore',
  price: 'price',
  newest: 'createTime',
  hotScore: 'hotScore',
  sales: 'saleCount',
  reviews: 'commentCount',
};

export function buildQuery(search: EngineSearch): estypes.SearchRequest {
  const { param, query } = search;
  const ranked = query !== undefined && param.order.by === 'relevance';
  const selected = selections(param);
  return {
    query: { bool: { filter: commonFilters(search), should: ranked ? keywordRanking(query) : [] } },
    // Applied after the facets have counted, since each leaves its own selection out.
    post_filter: selected.length > 0 ? allOf(selected) : undefined,
    aggs: buildFacets(param),
    sort: [
      ...(ranked ? ['_score'] : []),
      { [SORT_FIELDS[param.order.by]]: param.order.direction },
      { id: 'asc' },
    ],
    from: search.skip,
    size: search.take,
    search_after: search.after,
    track_total_hits: true,
    _source: ['goods'],
  };
}
