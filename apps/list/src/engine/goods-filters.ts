/** A search's filters as predicates on goods in memory, for the Redis engine and for the result cache. */
import type { NumericField, Refinement, SearchParam } from '@huojia/contracts';
import { nextCategoryLevel, type CategoryTerm, type FacetKey } from './facets';
import { fieldFiltersOf, FIELDS_BY_NAME, type Field } from './fields';
import { labelsOf, type IndexedGoods } from './indexed-goods';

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
  for (const { id, values } of attributes) {
    selections.push({
      facet: id,
      matches: ({ attrs }) =>
        attrs.some(({ attrId, attrValue }) => attrId === id && values.includes(attrValue)),
    });
  }
  for (const alternatives of labelled?.refinements.filter(({ length }) => length > 0) ?? [])
    selections.push({ matches: (goods) => matchesAny(goods, alternatives) });
  return selections;
}

function matchesAny(goods: IndexedGoods, alternatives: readonly Refinement[]): boolean {
  return alternatives.some((refinement) => matchesUnnegated(goods, refinement) !== refinement.negated);
}

function matchesUnnegated(goods: IndexedGoods, refinement: Refinement): boolean {
  if ('skuIds' in refinement) return refinement.skuIds.includes(goods.id);
  if ('all' in refinement) return refinement.all.every((alternatives) => matchesAny(goods, alternatives));
  if ('label' in refinement) {
    const [attribute, value] = refinement.label;
    return labelsOf(goods).some((label) => label[0] === attribute && label[1] === value);
  }
  const { gt = -Infinity, gte = -Infinity, lt = Infinity, lte = Infinity } = refinement.bounds;
  const number = numberOf(goods, refinement.field);
  return number > gt && number >= gte && number < lt && number <= lte;
}
