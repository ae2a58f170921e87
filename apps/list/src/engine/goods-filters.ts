/** A search's filters as tests of goods in memory, for the Redis engine and for the result cache. */
import type { Label, NumericField, Refinement, SearchAttr, SearchParam } from '@huojia/contracts';
import { matcherOf } from './applied-rules';
import { filterTermsOfValue, selectionTermsOfLabel, termRangeOf } from './attribute-terms';
import { nextCategoryLevel, selectedValuesOf, type FacetKey } from './facets';
import { fieldFiltersOf, FIELDS_BY_NAME, type Field } from './fields';
import { labelsOf, TAGS_LABEL, type IndexedGoods } from './indexed-goods';

type Predicate = (goods: IndexedGoods) => boolean;

/** One test that goods must pass. All but the last kind can be run on a column, without reading the goods. */
export type GoodsTest =
  | { key: keyof IndexedGoods; equals: number }
  | { key: keyof IndexedGoods; accepts: (value: number) => boolean }
  /** One of the attribute's values must have a filter term that is accepted. */
  | { attrId: number; acceptsTerm: (filterTerm: string) => boolean }
  | { matches: Predicate };

/** What the shopper has selected in one facet. */
export interface Selection {
  /** Absent for an InstantSearch refinement, which applies to every count. */
  facet?: FacetKey;
  tests: GoodsTest[];
}

export function passes(goods: IndexedGoods, tests: readonly GoodsTest[]): boolean {
  return tests.every((test) => {
    if ('matches' in test) return test.matches(goods);
    if ('attrId' in test) return goods.attrs.some((attr) => acceptsValue(test, attr));
    const value = Number(goods[test.key] ?? NaN);
    return 'equals' in test ? value === test.equals : test.accepts(value);
  });
}

export function acceptsValue(test: Extract<GoodsTest, { attrId: number }>, attr: SearchAttr): boolean {
  return attr.attrId === test.attrId && filterTermsOfValue(attr).some(test.acceptsTerm);
}

/** Returns the tests that narrow the hits and every facet alike. They leave out the keyword. */
export function baseTestsOf(param: SearchParam): GoodsTest[] {
  const tests = fieldFiltersOf(param).map((filter): GoodsTest => {
    const { key } = filter.field;
    return 'equals' in filter
      ? { key, equals: Number(filter.equals) }
      : { key, accepts: (value) => value >= filter.atLeast };
  });
  const { tags = [], within } = param;
  if (tags.length > 0) tests.push({ matches: matcherOf(tags.map((tag) => ({ tag }))) });
  if (within)
    tests.push(...baseTestsOf(within), ...selectionsOf(within).flatMap((selection) => selection.tests));
  return tests;
}

export const CATEGORY_KEYS = ['category1Id', 'category2Id', 'category3Id'] as const;

/** Returns a numeric field as it is indexed, so a price is in cents. */
export function numberOf(goods: IndexedGoods, name: NumericField): number {
  return goods[(FIELDS_BY_NAME[name] as Field).key] as number;
}

export function selectionsOf(param: SearchParam): Selection[] {
  const { subcategoryIds, brands, attributes, priceMin = -Infinity, priceMax = Infinity, labelled } = param;
  const selections: Selection[] = [];
  if (subcategoryIds?.length) {
    const key = CATEGORY_KEYS[(nextCategoryLevel(param) ?? 3) - 1] ?? 'category3Id';
    selections.push({ facet: 'category', tests: [{ key, accepts: (id) => subcategoryIds.includes(id) }] });
  }
  if (brands.length > 0) {
    const brandIds = brands.map(({ id }) => id);
    selections.push({ facet: 'brand', tests: [{ key: 'tmId', accepts: (id) => brandIds.includes(id) }] });
  }
  if ((param.priceMin ?? param.priceMax) !== undefined) {
    const accepts = (cents: number): boolean => cents >= priceMin && cents <= priceMax;
    selections.push({ facet: 'price', tests: [{ key: 'priceCents', accepts }] });
  }
  for (const { id: attrId, range } of attributes) {
    const terms = selectedValuesOf(param).flatMap((selected) =>
      selected.attrId === attrId ? selected.terms : [],
    );
    const bounds = range && termRangeOf(attrId, range);
    const tests: GoodsTest[] = [];
    if (terms.length > 0) tests.push({ attrId, acceptsTerm: (term) => terms.includes(term) });
    if (bounds) tests.push({ attrId, acceptsTerm: (term) => term >= bounds.gte && term <= bounds.lte });
    selections.push({ facet: attrId, tests });
  }
  for (const alternatives of labelled?.refinements.filter(({ length }) => length > 0) ?? [])
    selections.push({ tests: [{ matches: anyOf(alternatives) }] });
  return selections;
}

function anyOf(alternatives: readonly Refinement[]): Predicate {
  const tests = alternatives.map((refinement) => ({
    ...refinement,
    matches: toUnnegatedPredicate(refinement),
  }));
  return (goods) => tests.some(({ matches, negated }) => matches(goods) !== negated);
}

function toUnnegatedPredicate(refinement: Refinement): Predicate {
  if ('skuIds' in refinement) return ({ id }) => refinement.skuIds.includes(id);
  if ('all' in refinement) {
    const predicates = refinement.all.map(anyOf);
    return (goods) => predicates.every((matches) => matches(goods));
  }
  if ('label' in refinement) return toLabelPredicate(refinement.label);
  const { gt = -Infinity, gte = -Infinity, lt = Infinity, lte = Infinity } = refinement.bounds;
  return (goods) => {
    const number = numberOf(goods, refinement.field);
    return number > gt && number >= gte && number < lt && number <= lte;
  };
}

function toLabelPredicate(wanted: Label): Predicate {
  const [attribute, value] = wanted;
  if (attribute === TAGS_LABEL) return matcherOf([{ tag: value }]);
  const terms = selectionTermsOfLabel(wanted);
  if (terms.length > 0)
    return ({ attrs }) => attrs.some((attr) => filterTermsOfValue(attr).some((term) => terms.includes(term)));
  return (goods) => labelsOf(goods).some((label) => label[0] === attribute && label[1] === value);
}
