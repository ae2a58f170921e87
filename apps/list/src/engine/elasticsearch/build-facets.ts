import type { estypes } from '@elastic/elasticsearch';
import type { SearchParam } from '@huojia/contracts';
import { mapValues } from 'es-toolkit';
import {
  MAX_ATTRIBUTE_VALUES,
  MAX_BRANDS,
  MAX_CATEGORIES,
  nextCategoryLevel,
  separateAttributesOf,
  type FacetKey,
} from '../facets';
import { termPatternFor } from './facet-terms';
import { allOf, selectionFilters } from './filters';
import { labelAggregations } from './labels';
import { productCountAggregation } from './product-count';

type Aggregation = estypes.AggregationsAggregationContainer;

/** The default lists have colour families. The full lists count the colours themselves too, and drop the families. */
export const attributeFieldsOf = ({ facets }: SearchParam): string[] =>
  facets === 'all' ? ['attrFacet', 'shadeFacet'] : ['attrFacet'];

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
  ];
  if (level)
    facets.push(['categories', 'category', terms({ field: `category${level}Facet`, size: MAX_CATEGORIES })]);
  for (const field of attributeFieldsOf(param)) {
    facets.push([field, undefined, terms({ field, size: MAX_ATTRIBUTE_VALUES })]);
    for (const id of separateAttributesOf(param))
      facets.push([
        `${field}${id}`,
        id,
        terms({ field, include: termPatternFor(id), size: MAX_ATTRIBUTE_VALUES }),
      ]);
  }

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
