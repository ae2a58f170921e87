/**
 * Estimates a search's cost from its parameters, in units of one plain search. docs/search.md lists the same weights.
 */
import type { LabelledSearch, Refinement, SearchParam } from '@huojia/contracts';
import { sum, sumBy } from 'es-toolkit';
import { MAX_WILDCARD_VALUES, separateAttributesOf } from '../../engine/facets';
import { PAGING_WINDOW, type Page } from '../../engine/search-engine';

/** `MAX_SEARCH_COST` bounds the engine's memory for one search, and `MAX_REQUEST_COST` its time for a whole batch. */
export const MAX_SEARCH_COST = 100;
export const MAX_REQUEST_COST = 200;

/** This many of each thing cost as much as one plain search. */
const AMOUNT_PER_COST_UNIT = {
  keywordCharacters: 15,
  hits: 50,
  skippedHits: 2500,
  skippedProducts: 250,
  filters: 10,
  facets: 4,
  facetValues: 2500,
  /** The engine keeps a 16 KB sketch for each value whose products it counts. */
  groupedFacetValues: 125,
};
/** A storefront search has facets for brands, categories, attributes and the price range. */
const DEFAULT_FACET_COUNT = 4;
/** A grouped search of the whole shop counts products for about this many brands and attribute values. */
const WHOLE_SHOP_FACET_VALUES = 2000;

export function estimateCost(param: SearchParam, { skip, take }: Page): number {
  const { groupBy, labelled, within } = param;
  const keyword = (within?.keyword ?? '') + (param.keyword ?? '');
  // A page beyond the window is never fetched, so it skips no hits.
  const skipped = skip < PAGING_WINDOW ? skip : 0;
  return sum([
    1,
    Array.from(keyword).length / AMOUNT_PER_COST_UNIT.keywordCharacters,
    take / AMOUNT_PER_COST_UNIT.hits,
    skipped / (groupBy ? AMOUNT_PER_COST_UNIT.skippedProducts : AMOUNT_PER_COST_UNIT.skippedHits),
    countFilters(param) / AMOUNT_PER_COST_UNIT.filters,
    (labelled
      ? labelled.facets.length + labelled.ranges.length
      : DEFAULT_FACET_COUNT + separateAttributesOf(param).length) / AMOUNT_PER_COST_UNIT.facets,
    countFacetValues(param) /
      (groupBy ? AMOUNT_PER_COST_UNIT.groupedFacetValues : AMOUNT_PER_COST_UNIT.facetValues),
  ]);
}

/** A suggestion is a search, and then a check of each phrase that it would offer. */
export function estimateSuggestionCost(typed: string): number {
  return 3 + Array.from(typed).length / AMOUNT_PER_COST_UNIT.keywordCharacters;
}

/** A recommendation reads its SKU, and then searches for a whole title by its words and by its meaning. */
export function estimateRecommendationCost(size: number): number {
  return 4 + size / AMOUNT_PER_COST_UNIT.hits;
}

export function countRefinements(groups: readonly Refinement[][]): number {
  return sumBy(groups.flat(), (refinement) => ('all' in refinement ? countRefinements(refinement.all) : 1));
}

function countFilters({ subcategoryIds = [], tags = [], brands, attributes, labelled }: SearchParam): number {
  const values = sumBy(attributes, ({ values, range }) => values.length + (range ? 1 : 0));
  return (
    subcategoryIds.length +
    tags.length +
    brands.length +
    values +
    countRefinements(labelled?.refinements ?? [])
  );
}

function countFacetValues({ labelled, keyword, category1Id, category2Id, category3Id }: SearchParam): number {
  if (labelled) return countLabelledValues(labelled);
  return (keyword ?? category1Id ?? category2Id ?? category3Id) === undefined ? WHOLE_SHOP_FACET_VALUES : 0;
}

function countLabelledValues({ facets, valuesPerFacet }: LabelledSearch): number {
  return sumBy(facets, (attribute) => (attribute.endsWith('*') ? MAX_WILDCARD_VALUES : valuesPerFacet));
}
