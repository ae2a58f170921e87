import type { estypes } from '@elastic/elasticsearch';
import type { Rule, SearchParam } from '@huojia/contracts';
import type { Condition } from '@huojia/search/text';
import { nextCategoryLevel, type FacetKey } from '../facets';
import type { Matching } from '../search-engine';
import { attributeFilterTerm } from './facet-terms';
import { refinementClause } from './labels';
import { idsIn, toClause } from './plan-clauses';

export type Clause = estypes.QueryDslQueryContainer;

export const ON_SALE: Clause = { term: { onSale: true } };
export const IN_STOCK: Clause = { term: { inStock: true } };
export const SOLD_OUT: Clause = { term: { inStock: false } };

/** What narrows the hits and every facet alike. */
export function commonFilters({ param, plan, rule, only }: Matching): Clause[] {
  const { category1Id, category2Id, category3Id } = param;
  const equal = { category1Id, category2Id, category3Id, inStock: param.inStock ? true : undefined };
  const atLeast = {
    saleCount: param.saleCountMin,
    commentCount: param.commentCountMin,
    hotScore: param.hotScoreMin,
  };
  // A tombstone has no category and no text.
  const findsTombstones =
    (category1Id ?? category2Id ?? category3Id) === undefined && (!plan || rule || only);
  return [
    ...(findsTombstones ? [ON_SALE] : []),
    ...Object.entries(equal).flatMap(([field, value]) =>
      value === undefined ? [] : { term: { [field]: value } },
    ),
    ...Object.entries(atLeast).flatMap(([field, gte]) =>
      gte === undefined ? [] : { range: { [field]: { gte } } },
    ),
    ...(only ? [idsIn(only)] : plan ? [conditionFilter(plan.condition, rule)] : []),
  ];
}

/** What the condition finds, with the goods that the rule pins and without those that it hides. */
export function conditionFilter(condition: Condition, rule: Rule | undefined): Clause {
  const matches = toClause(condition);
  if (!rule) return matches;
  return {
    bool: { should: [matches, idsIn(rule.pin)], minimum_should_match: 1, must_not: idsIn(rule.hide) },
  };
}

/** `terms` takes several times as long as `term` to set up, in every segment. */
function anyOf(field: string, values: (string | number)[]): Clause {
  const [only] = values;
  return only !== undefined && values.length === 1
    ? { term: { [field]: only } }
    : { terms: { [field]: values } };
}

/** The shopper's selections, less those of one facet. */
export function selections(param: SearchParam, except?: FacetKey): Clause[] {
  const { subcategoryIds, brands, attributes, priceMin, priceMax, labelled } = param;
  const chosen = new Map<FacetKey | undefined, Clause>();
  if (subcategoryIds?.length)
    chosen.set('category', anyOf(`category${nextCategoryLevel(param) ?? 3}Id`, subcategoryIds));
  if (brands.length > 0)
    chosen.set(
      'brand',
      anyOf(
        'tmId',
        brands.map(({ id }) => id),
      ),
    );
  if (priceMin !== undefined || priceMax !== undefined) {
    chosen.set('price', { range: { price: { gte: priceMin, lte: priceMax } } });
  }
  for (const { id, values } of attributes) {
    chosen.set(
      id,
      anyOf(
        'attrs',
        values.map((value) => attributeFilterTerm(id, value)),
      ),
    );
  }
  chosen.delete(except);
  return [...chosen.values(), ...(labelled?.refinements.map(refinementClause) ?? [])];
}

export const allOf = (filter: Clause[]): Clause => ({ bool: { filter } });
