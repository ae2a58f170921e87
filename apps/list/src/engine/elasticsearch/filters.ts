import type { estypes } from '@elastic/elasticsearch';
import { tagKeyOf, type SearchParam } from '@huojia/contracts';
import { NO_RULES } from '../applied-rules';
import { termRangeOf } from '../attribute-terms';
import { nextCategoryLevel, selectedValuesOf, type FacetKey, type SelectedValue } from '../facets';
import { fieldFiltersOf, type FieldFilter } from '../fields';
import type { SearchCriteria } from '../search-engine';
import { attributeFilterTerm } from './facet-terms';
import { refinementClause } from './labels';
import { idsIn, toClause } from './plan-clauses';
import { targetClauses } from './rule-clauses';

export type Clause = estypes.QueryDslQueryContainer;

export const ON_SALE: Clause = { term: { onSale: true } };
export const IN_STOCK: Clause = { term: { inStock: true } };
export const SOLD_OUT: Clause = { term: { inStock: false } };

/** Returns the filters that narrow the hits and every facet alike. */
export function baseFilters(criteria: SearchCriteria): Clause[] {
  const { param, plan, required, rules = NO_RULES, onlyIds, amongIds, amongSpuIds } = criteria;
  const hasCategory = (param.category1Id ?? param.category2Id ?? param.category3Id) !== undefined;
  // A tombstone has no category and no text, so most searches cannot match one and need no filter against it.
  const mayMatchTombstones = !hasCategory && (!plan || rules.added.length > 0 || onlyIds || amongIds);
  return [
    ...(mayMatchTombstones ? [ON_SALE] : []),
    ...parameterFilters(param),
    ...(required ? [toClause(required)] : []),
    ...(amongIds ? [idsIn(amongIds)] : []),
    ...(amongSpuIds ? [anyOf('spuId', [...amongSpuIds])] : []),
    ...withRules(onlyIds ? idsIn(onlyIds) : plan && toClause(plan.condition), rules),
  ];
}

function parameterFilters(param: SearchParam): Clause[] {
  const { tags = [], within } = param;
  return [
    ...fieldFiltersOf(param).map(toFieldClause),
    ...(tags.length > 0 ? [anyOf('tags', tags.map(tagKeyOf))] : []),
    ...(within ? [...parameterFilters(within), ...selectionFilters(within)] : []),
  ];
}

function toFieldClause(filter: FieldFilter): Clause {
  const { name } = filter.field;
  return 'equals' in filter
    ? { term: { [name]: filter.equals } }
    : { range: { [name]: { gte: filter.atLeast } } };
}

/** Returns filters for what the clause matches, with the goods that the rules add and without those that they hide. */
export function withRules(matches: Clause | undefined, { added, hidden } = NO_RULES): Clause[] {
  const filters = hidden.length > 0 ? [{ bool: { must_not: targetClauses(hidden) } }] : [];
  if (!matches) return filters;
  return [added.length > 0 ? { bool: { should: [matches, ...targetClauses(added)] } } : matches, ...filters];
}

export function valueFilter(selected: readonly SelectedValue[]): Clause {
  const keys = selected.flatMap(({ terms }) => terms);
  const asWritten = selected.map(({ attrId, value }) => attributeFilterTerm(attrId, value));
  return { bool: { should: [anyOf('attrKeys', keys), anyOf('attrs', asWritten)] } };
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
  for (const { id, range } of attributes) {
    const selected = selectedValuesOf(param).filter(({ attrId }) => attrId === id);
    const byValue = selected.length > 0 ? [valueFilter(selected)] : [];
    byFacet.set(id, allOf([...byValue, ...(range ? [{ range: { attrKeys: termRangeOf(id, range) } }] : [])]));
  }
  byFacet.delete(except);
  return [...byFacet.values(), ...(labelled?.refinements.map(refinementClause) ?? [])];
}

export const allOf = (filter: Clause[]): Clause => ({ bool: { filter } });
