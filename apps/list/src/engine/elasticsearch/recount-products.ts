/** Counts the products of the values that have several spellings, since one product may be counted under each. */
import type { estypes } from '@elastic/elasticsearch';
import { uniq } from 'es-toolkit';
import type { SearchCriteria } from '../search-engine';
import { allOf, baseFilters, selectionFilters } from './filters';
import { countOf, type Aggregates } from './parse-facets';
import { productCountAggregation } from './product-count';

export interface Recounted {
  /** The value's term in `attrKeys`. */
  key: string;
  /** Set if the attribute has a selection, which its own counts ignore. */
  selectedAttrId?: number;
}

export function buildRecountRequest(
  values: readonly Recounted[],
  criteria: SearchCriteria,
): estypes.SearchRequest {
  const { param } = criteria;
  const aggs = uniq(values.map(({ selectedAttrId }) => selectedAttrId)).map((attrId): [string, object] => {
    const include = values.filter(({ selectedAttrId }) => selectedAttrId === attrId).map(({ key }) => key);
    const terms = { field: 'attrKeys', include, size: include.length, collect_mode: 'breadth_first' };
    const facet = { terms, ...productCountAggregation(param) };
    return [`attribute${attrId ?? ''}`, { filter: allOf(selectionFilters(param, attrId)), aggs: { facet } }];
  });
  const hasAny = { terms: { attrKeys: values.map(({ key }) => key) } };
  return { size: 0, query: allOf([...baseFilters(criteria), hasAny]), aggs: Object.fromEntries(aggs) };
}

/** Returns the count of each key. An index that is being upgraded has none. */
export function parseRecounts(aggregates: Aggregates): Map<string, number> {
  const buckets = Object.values(aggregates).flatMap((aggregate) => aggregate?.facet?.buckets ?? []);
  return new Map(buckets.map((bucket) => [bucket.key, countOf(bucket)]));
}
