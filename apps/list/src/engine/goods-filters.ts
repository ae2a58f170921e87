/** A search's filters as predicates on goods in memory, for the Redis engine and for the result cache. */
import type { Label, NumericField, Refinement, SearchParam } from '@huojia/contracts';
import { matcherOf } from './applied-rules';
import { filterTermsOfValue, selectionTermsOfLabel, termRangeOf } from './attribute-terms';
import { nextCategoryLevel, selectedValuesOf, type CategoryTerm, type FacetKey } from './facets';
import { fieldFiltersOf, FIELDS_BY_NAME, type Field } from './fields';
import { labelsOf, TAGS_LABEL, type IndexedGoods } from './indexed-goods';

type Predicate = (goods: IndexedGoods) => boolean;

/** What the shopper has selected in one facet. */
export interface Selection {
  /** Absent for an InstantSearch refinement, which applies to every count. */
  facet?: FacetKey;
  matches: Predicate;
}

/** Returns the filter that narrows the hits and every facet alike. It leaves out the keyword. */
export function baseFilterOf(param: SearchParam): Predicate {
  const predicates = fieldFiltersOf(param).map((filter): Predicate => {
    const { key } = filter.field;
    return 'equals' in filter
      ? (goods) => goods[key] === filter.equals
      : (goods) => (goods[key] as number) >= filter.atLeast;
  });
  const { tags = [], within } = param;
  if (tags.length > 0) predicates.push(matcherOf(tags.map((tag) => ({ tag }))));
  if (within) predicates.push(baseFilterOf(within), ...selectionsOf(within).map(({ matches }) => matches));
  return (goods) => predicates.every((matches) => matches(goods));
}

export function categoryOf(goods: IndexedGoods, level: number): CategoryTerm {
  if (level === 1) return [goods.category1Id, goods.category1Name];
  return level === 2 ? [goods.category2Id, goods.category2Name] : [goods.category3Id, goods.category3Name];
}

/** Returns a numeric field as it is indexed, so a price is in cents. */
export function numberOf(goods: IndexedGoods, name: NumericField): number {
  return goods[(FIELDS_BY_NAME[name] as Field).key] as number;
}

export function selectionsOf(param: SearchParam): Selection[] {
  const { subcategoryIds, brands, attributes, priceMin = -Infinity, priceMax = Infinity, labelled } = param;
  const selections: Selection[] = [];
  const level = nextCategoryLevel(param) ?? 3;
  if (subcategoryIds?.length) {
    selections.push({
      facet: 'category',
      matches: (goods) => subcategoryIds.includes(categoryOf(goods, level)[0]),
    });
  }
  if (brands.length > 0)
    selections.push({ facet: 'brand', matches: ({ tmId }) => brands.some(({ id }) => id === tmId) });
  if ((param.priceMin ?? param.priceMax) !== undefined) {
    selections.push({
      facet: 'price',
      matches: ({ priceCents }) => priceCents >= priceMin && priceCents <= priceMax,
    });
  }
  for (const { id, range } of attributes) {
    const terms = selectedValuesOf(param).flatMap((selected) =>
      selected.attrId === id ? selected.terms : [],
    );
    const bounds = range && termRangeOf(id, range);
    selections.push({
      facet: id,
      matches: (goods) =>
        (terms.length === 0 || hasAttributeTerm(goods, id, (term) => terms.includes(term))) &&
        (!bounds || hasAttributeTerm(goods, id, (term) => term >= bounds.gte && term <= bounds.lte)),
    });
  }
  for (const alternatives of labelled?.refinements.filter(({ length }) => length > 0) ?? [])
    selections.push({ matches: anyOf(alternatives) });
  return selections;
}

export function hasAttributeTerm(
  { attrs }: IndexedGoods,
  attrId: number,
  isWanted: (filterTerm: string) => boolean,
): boolean {
  return attrs.some((attr) => attr.attrId === attrId && filterTermsOfValue(attr).some(isWanted));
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
