import type { estypes } from '@elastic/elasticsearch';
import type { SearchParam } from '@huojia/model';
import { mapValues } from 'es-toolkit';
import {
  MAX_ATTRIBUTE_VALUES,
  MAX_BRANDS,
  MAX_CATEGORIES,
  nextCategoryLevel,
  type FacetKey,
} from '../facets';
import { termsOfId } from './facet-terms';
import { allOf, selections } from './filters';
import { labelAggregations } from './labels';
import { productCount } from './product-count';

type Aggregation = estypes.AggregationsAggregationContainer;

export const attributeAggregation = (attrId: number): string => `attribute${attrId}`;

export function buildFacets(param: SearchParam): Record<string, Aggregation> {
  const over = (except: FacetKey | undefined, facet: Aggregation): Aggregation => {
    const others = selections(param, except);
    return others.length === 0 ? facet : { filter: allOf(others), aggs: { facet } };
  };
  const terms = (options: estypes.AggregationsTermsAggregation): Aggregation =>
    // Breadth first, so that only the values that are listed get a counter of products.
    param.groupBy
      ? { terms: { ...options, collect_mode: 'breadth_first' }, ...productCount(param) }
      : { terms: options };
  if (param.labelled) {
    const { counted, ranges } = labelAggregations(param.labelled);
    const aggs = { ...mapValues(counted, terms), ...ranges };
    return Object.keys(aggs).length > 0 ? { labelled: { filter: allOf(selections(param)), aggs } } : {};
  }
  const level = nextCategoryLevel(param);
  const selectedAttributes = param.attributes.map(({ id }): [string, Aggregation] => [
    attributeAggregation(id),
    over(id, terms({ field: 'attrFacet', include: termsOfId(id), size: MAX_ATTRIBUTE_VALUES })),
  ]);
  return {
    brands: over('brand', terms({ field: 'brandFacet', size: MAX_BRANDS })),
    price: over('price', { stats: { field: 'price' } }),
    attributes: over(undefined, terms({ field: 'attrFacet', size: MAX_ATTRIBUTE_VALUES })),
    ...Object.fromEntries(selectedAttributes),
    ...(level && {
      categories: over('category', terms({ field: `category${level}Facet`, size: MAX_CATEGORIES })),
    }),
  };
}
