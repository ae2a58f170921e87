/** What a search will cost, in plain searches, as far as its parameters tell. docs/search.md lists the same weights. */
import type { LabelledSearch, Refinement, SearchParam } from '@huojia/contracts';
import { sum, sumBy } from 'es-toolkit';
import { MAX_WILDCARD_VALUES } from '../../engine/facets';
import { PAGING_WINDOW, type Page } from '../../engine/search-engine';

/** For one search, which bounds the engine's memory, and for a whole batch, which bounds its time. */
export const MAX_SEARCH_COST = 100;
export const MAX_REQUEST_COST = 200;

/** How many of each cost as much as a plain search. */
const PER_SEARCH = {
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
/** Brands, categories, attributes and the price range. */
const FACETS_OF_A_LIST = 4;
/** A grouped list of the whole shop counts products for about this many brands and attribute values. */
const VALUES_OF_A_WHOLE_SHOP = 2000;

export function estimateCost(param: SearchParam, { skip, take }: Page): number {
  const { keyword = '', groupBy, labelled } = param;
  const skipped = skip < PAGING_WINDOW ? skip : 0;
  return sum([
    1,
    Array.from(keyword).length / PER_SEARCH.keywordCharacters,
    take / PER_SEARCH.hits,
    skipped / (groupBy ? PER_SEARCH.skippedProducts : PER_SEARCH.skippedHits),
    countFilters(param) / PER_SEARCH.filters,
    (labelled
      ? labelled.facets.length + labelled.ranges.length
      : FACETS_OF_A_LIST + param.attributes.length) / PER_SEARCH.facets,
    countFacetValues(param) / (groupBy ? PER_SEARCH.groupedFacetValues : PER_SEARCH.facetValues),
  ]);
}

/** A suggestion is a search, and then a check of each phrase that it would offer. */
export function estimateSuggestionCost(typed: string): number {
  return 3 + Array.from(typed).length / PER_SEARCH.keywordCharacters;
}

export function countRefinements(groups: readonly Refinement[][]): number {
  return sumBy(groups.flat(), (refinement) => ('all' in refinement ? countRefinements(refinement.all) : 1));
}

function countFilters({ subcategoryIds = [], brands, attributes, labelled }: SearchParam): number {
  const selected = subcategoryIds.length + brands.length + sumBy(attributes, ({ values }) => values.length);
  return selected + countRefinements(labelled?.refinements ?? []);
}

function countFacetValues({ labelled, keyword, category1Id, category2Id, category3Id }: SearchParam): number {
  if (labelled) return countLabelledValues(labelled);
  return (keyword ?? category1Id ?? category2Id ?? category3Id) === undefined ? VALUES_OF_A_WHOLE_SHOP : 0;
}

function countLabelledValues({ facets, valuesPerFacet }: LabelledSearch): number {
  return sumBy(facets, (attribute) => (attribute.endsWith('*') ? MAX_WILDCARD_VALUES : valuesPerFacet));
}
