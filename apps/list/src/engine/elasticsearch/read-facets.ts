import { fromCents, type AttributeFacet, type Facets, type SearchParam } from '@huojia/model';
import { groupBy, sum } from 'es-toolkit';
import { attributeAggregation } from './build-facets';
import type { AttributeTerm, BrandTerm, CategoryTerm, FacetTerm } from './facet-terms';
import { nextCategoryLevel } from './filters';

export interface Aggregate {
  /** The aggregate itself, when a filter is wrapped around it. */
  facet?: Aggregate;
  doc_count?: number;
  products?: { value: number };
  buckets?: (Aggregate & { key: string })[];
  min?: number | null;
  max?: number | null;
}
export type Aggregates = Partial<Record<string, Aggregate>>;

export interface Counted<Term extends FacetTerm> {
  term: Term;
  count: number;
}

export interface FacetCounts {
  categories: Counted<CategoryTerm>[];
  brands: Counted<BrandTerm>[];
  attributes: Counted<AttributeTerm>[];
}

/** Of products when the search is grouped, and else of SKUs. */
export function countOf(aggregate: Aggregate | undefined): number {
  return aggregate?.products?.value ?? aggregate?.doc_count ?? 0;
}

export function countedTerms<Term extends FacetTerm>(aggregate: Aggregate | undefined): Counted<Term>[] {
  const buckets = (aggregate?.facet ?? aggregate)?.buckets ?? [];
  return buckets.map((bucket) => ({ term: JSON.parse(bucket.key) as Term, count: countOf(bucket) }));
}

/** While a rename works through the index, one id has two terms. They are one value, under the commoner label. */
function merged<Term extends FacetTerm>(
  counted: readonly Counted<Term>[],
  identity: (term: Term) => string | number = ([id]) => id,
): Counted<Term>[] {
  const values = new Map<string | number, Counted<Term>>();
  for (const { term, count } of counted) {
    const earlier = values.get(identity(term));
    values.set(identity(term), { term: earlier?.term ?? term, count: count + (earlier?.count ?? 0) });
  }
  return [...values.values()].sort((a, b) => b.count - a.count);
}

export function readCounts(aggregates: Aggregates, param: SearchParam): FacetCounts {
  const selectedIds = param.attributes.map(({ id }) => id);
  return {
    categories: countedTerms(aggregates.categories),
    brands: countedTerms(aggregates.brands),
    attributes: [
      ...countedTerms<AttributeTerm>(aggregates.attributes).filter(
        ({ term: [id] }) => !selectedIds.includes(id),
      ),
      ...selectedIds.flatMap((id) => countedTerms<AttributeTerm>(aggregates[attributeAggregation(id)])),
    ],
  };
}

export function readFacets(aggregates: Aggregates, counts: FacetCounts, param: SearchParam): Facets {
  const level = nextCategoryLevel(param) ?? 0;
  const { min, max } = aggregates.price?.facet ?? aggregates.price ?? {};
  return {
    trademarkList: merged(counts.brands).map(({ term: [tmId, tmName, tmLogoUrl], count }) => ({
      tmId,
      tmName,
      tmLogoUrl,
      count,
    })),
    attrsList: toAttributeFacets(merged(counts.attributes, ([id, , value]) => `${id}:${value}`)),
    categoryList: merged(counts.categories).map(({ term: [categoryId, categoryName], count }) => ({
      categoryId,
      categoryName,
      level,
      count,
    })),
    priceRange: min == null || max == null ? null : { min: fromCents(min), max: fromCents(max) },
  };
}

/** The attribute that most goods have comes first. */
function toAttributeFacets(counted: readonly Counted<AttributeTerm>[]): AttributeFacet[] {
  return Object.entries(groupBy(counted, ({ term: [id] }) => id))
    .map(([attrId, values]) => ({
      attrId: Number(attrId),
      attrName: values[0]?.term[1] ?? '',
      attrValueList: values.map(({ term: [, , value] }) => value),
      counts: values.map(({ count }) => count),
    }))
    .sort((a, b) => sum(b.counts) - sum(a.counts));
}
