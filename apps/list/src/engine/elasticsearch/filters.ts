import type { estypes } from '@elastic/elasticsearch';
import type { Rule, SearchParam } from '@huojia/contracts';
import type { Condition } from '@huojia/search/text';
import { nextCategoryLevel, type FacetKey } from '../facets';
import { fieldFiltersOf, type FieldFilter } from '../fields';
import type { SearchCriteria } from '../search-engine';
import { attributeFilterTerm } from './facet-terms';
import { refinementClause } from './labels';
import { idsIn, toClause } from './plan-clauses';

export type Clause = estypes.QueryDslQueryContainer;

export const ON_SALE: Clause = { term: { onSale: true } };
export const IN_STOCK: Clause = { term: { inStock: true } };
export const SOLD_OUT: Clause = { term: { inStock: false } };

/** Returns the filters that narrow the hits and every facet alike. */
export function baseFilters({ param, plan, rule, onlyIds, amongIds }: SearchCriteria): Clause[] {
  const hasCategory = (param.category1Id ?? param.category2Id ?? param.category3Id) !== undefined;
  // A tombstone has no category and no text, so most searches cannot match one and need no filter against it.
  const mayMatchTombstones = !hasCategory && (!plan || rule || onlyIds || amongIds);
  return [
    ...(mayMatchTombstones ? [ON_SALE] : []),
    ...fieldFiltersOf(param).map(toFieldClause),
    ...(amongIds ? [idsIn(amongIds)] : []),
    ...(onlyIds ? [idsIn(onlyIds)] : plan ? [conditionFilter(plan.condition, rule)] : []),
  ];
}

function toFieldClause(filter: FieldFilter): Clause {
  const { name } = filter.field;
  return 'equals' in filter
    ? { term: { [name]: filter.equals } }
    : { range: { [name]: { gte: filter.atLeast } } };
}

/** Matches what the condition matches, with the goods that the rule pins and without those that it hides. */
export function conditionFilter(condition: Condition, rule: Rule | undefined): Clause {
  const matches = toClause(condition);
  if (!rule) return matches;
  return {
    bool: { should: [matches, idsIn(rule.pin)], minimum_should_match: 1, must_not: idsIn(rule.hide) },
  };
}

/** Uses `term` for a single value, because `terms` takes several times as long to set up in every segment. */
function anyOf(field: string, values: (string | number)[]): Clause {
  const [first] = values;
  return first !== undefined && values.length === 1
    ? { term: { [field]: first } }
    : { terms: { [field]: values } };
}

/** Returns a filter for each of the shopper's facet selections, except that of one facet. */
export function selectionFilters(param: SearchParam, except?: FacetKey): Clause[] {
  const { subcategoryIds, brands, attributes, priceMin, priceMax, labelled } = param;
  const byFacet = new Map<FacetKey | undefined, Clause>();
  if (subcategoryIds?.length)
    byFacet.set('category', anyOf(`category${nextCategoryLevel(param) ?? 3}Id`, subcategoryIds));
  if (brands.length > 0)
    byFacet.set(
      'brand',
      anyOf(
        'tmId',
        brands.map(({ id }) => id),
      ),
    );
  if (priceMin !== undefined || priceMax !== undefined) {
    byFacet.set('price', { range: { price: { gte: priceMin, lte: priceMax } } });
  }
  for (const { id, values } of attributes) {
    byFacet.set(
      id,
      anyOf(
        'attrs',
        values.map((value) => attributeFilterTerm(id, value)),
      ),
    );
  }
  byFacet.delete(except);
  return [...byFacet.values(), ...(labelled?.refinements.map(refinementClause) ?? [])];
}

export const allOf = (filter: Clause[]): Clause => ({ bool: { filter } });
