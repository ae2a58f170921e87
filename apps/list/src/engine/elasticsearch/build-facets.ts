import type { estypes } from '@elastic/elasticsearch';
import type { SearchParam } from '@huojia/contracts';
import { mapValues } from 'es-toolkit';
import {
  MAX_ATTRIBUTE_VALUES,
  MAX_BRANDS,
  MAX_CATEGORIES,
  nextCategoryLevel,
  type FacetKey,
} from '../facets';
import { termPatternFor } from './facet-terms';
import { allOf, selectionFilters } from './filters';
import { labelAggregations } from './labels';
import { productCountAggregation } from './product-count';

type Aggregation = estypes.AggregationsAggregationContainer;

export const attributeAggregation = (attrId: number): string => `attribute${attrId}`;

/** Builds the aggregations for a search's facets. Each facet is filtered by every selection except its own. */
export function buildFacets(param: SearchParam): Record<string, Aggregation> {
  const terms = (options: estypes.AggregationsTermsAggregation): Aggregation =>
    // Breadth-first collection creates a product counter only for the values that are returned.
    param.groupBy
      ? { terms: { ...options, collect_mode: 'breadth_first' }, ...productCountAggregation(param) }
      : { terms: options };
  if (param.labelled) {
    const { counted, ranges } = labelAggregations(param.labelled);
    const aggs = { ...mapValues(counted, terms), ...ranges };
    return Object.keys(aggs).length > 0 ? { labelled: { filter: allOf(selectionFilters(param)), aggs } } : {};
  }
  const level = nextCategoryLevel(param);
  const facets: [name: string, FacetKey | undefined, Aggregation][] = [
    ['brands', 'brand', terms({ field: 'brandFacet', size: MAX_BRANDS })],
    ['price', 'price', { stats: { field: 'price' } }],
    ['attributes', undefined, terms({ field: 'attrFacet', size: MAX_ATTRIBUTE_VALUES })],
  ];
  if (level)
    facets.push(['categories', 'category', terms({ field: `category${level}Facet`, size: MAX_CATEGORIES })]);
  for (const { id } of param.attributes)
    facets.push([
      attributeAggregation(id),
      id,
      terms({ field: 'attrFacet', include: termPatternFor(id), size: MAX_ATTRIBUTE_VALUES }),
    ]);

  const selected = selectionFilters(param);
  const aggs: Record<string, Aggregation> = {};
  const sharingFilter: Record<string, Aggregation> = {};
  for (const [name, key, facet] of facets) {
    const others = selectionFilters(param, key);
    if (others.length === 0) aggs[name] = facet;
    else if (others.length === selected.length) sharingFilter[name] = facet;
    else aggs[name] = { filter: allOf(others), aggs: { facet } };
  }
  // The facets with no selection of their own share one filter, so that it is tested once for each hit.
  return selected.length === 0
    ? aggs
    : { ...aggs, selected: { filter: allOf(selected), aggs: sharingFilter } };
}
