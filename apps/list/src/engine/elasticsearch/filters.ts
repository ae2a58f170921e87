import type { estypes } from '@elastic/elasticsearch';
import type { SearchParam } from '@huojia/model';
import type { EngineSearch } from '../search-engine';
import { attributeFilterTerm } from './facet-terms';
import { keywordFilters } from './keyword-query';

export type Clause = estypes.QueryDslQueryContainer;

/** A facet whose counts ignore its own selection. An attribute goes by its id. */
export type FacetKey = 'brand' | 'price' | number;

export const ON_SALE: Clause = { term: { onSale: true } };

/** What narrows the hits and every facet alike. */
export function commonFilters({ param, query }: EngineSearch): Clause[] {
  const { category1Id, category2Id, category3Id } = param;
  const equal = { category1Id, category2Id, category3Id, inStock: param.inStock ? true : undefined };
  const atLeast = {
    saleCount: param.saleCountMin,
    commentCount: param.commentCountMin,
    hotScore: param.hotScoreMin,
  };
  return [
    ON_SALE,
    ...Object.entries(equal).flatMap(([field, value]) =>
      value === undefined ? [] : { term: { [field]: value } },
    ),
    ...Object.entries(atLeast).flatMap(([field, gte]) =>
      gte === undefined ? [] : { range: { [field]: { gte } } },
    ),
    ...(query ? keywordFilters(query) : []),
  ];
}

/** The shopper's selections, less those of one facet. */
export function selections(
  { brands, attributes, priceMin, priceMax }: SearchParam,
  except?: FacetKey,
): Clause[] {
  const chosen = new Map<FacetKey | undefined, Clause>();
  if (brands.length > 0) chosen.set('brand', { terms: { tmId: brands.map(({ id }) => id) } });
  if (priceMin !== undefined || priceMax !== undefined) {
    chosen.set('price', { range: { price: { gte: priceMin, lte: priceMax } } });
  }
  for (const { id, values } of attributes) {
    chosen.set(id, { terms: { attrs: values.map((value) => attributeFilterTerm(id, value)) } });
  }
  chosen.delete(except);
  return [...chosen.values()];
}

export const allOf = (filter: Clause[]): Clause => ({ bool: { filter } });
