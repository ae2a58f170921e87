/** The facets' limits and their final shape, which are the same on both engines. */
import { fromCents, type AttributeFacet, type Cents, type Facets, type SearchParam } from '@huojia/contracts';
import { groupBy, sum } from 'es-toolkit';

export const MAX_BRANDS = 1000;
export const MAX_CATEGORIES = 1000;
/** This limit is shared by all attributes that have no selection, and applies again to each attribute that has one. */
export const MAX_ATTRIBUTE_VALUES = 1000;
/** This limit is shared by all the attributes that a `*` matches. */
export const MAX_WILDCARD_VALUES = 2000;

export type CategoryTerm = [id: number, name: string];
export type BrandTerm = [id: number, name: string, logoUrl: string | null];
export type AttributeTerm = [id: number, name: string, value: string];
export type FacetTerm = CategoryTerm | BrandTerm | AttributeTerm;

/**
 * Identifies a facet, whose counts ignore its own selection. An attribute's facet is identified by the attribute's id.
 */
export type FacetKey = 'category' | 'brand' | 'price' | number;

export interface Counted<Term extends FacetTerm> {
  term: Term;
  count: number;
}

export interface FacetCounts {
  categories: Counted<CategoryTerm>[];
  brands: Counted<BrandTerm>[];
  attributes: Counted<AttributeTerm>[];
}

/** Returns the category level below the deepest one selected, which is the level that the category facet counts. */
export function nextCategoryLevel({
  category1Id,
  category2Id,
  category3Id,
}: SearchParam): number | undefined {
  if (category3Id) return undefined;
  if (category2Id) return 3;
  return category1Id ? 2 : 1;
}

/** While a rename is being indexed, one id has two terms. They are merged under the more frequent label. */
function mergeRenamed<Term extends FacetTerm>(
  counted: readonly Counted<Term>[],
  keyOf: (term: Term) => string | number = ([id]) => id,
): Counted<Term>[] {
  const values = new Map<string | number, Counted<Term>>();
  for (const { term, count } of counted) {
    const earlier = values.get(keyOf(term));
    values.set(keyOf(term), { term: earlier?.term ?? term, count: count + (earlier?.count ?? 0) });
  }
  return [...values.values()].sort((a, b) => b.count - a.count);
}

export function toFacets(
  counts: FacetCounts,
  { min, max }: { min?: Cents | null; max?: Cents | null },
  param: SearchParam,
): Facets {
  const level = nextCategoryLevel(param) ?? 0;
  return {
    trademarkList: mergeRenamed(counts.brands).map(({ term: [tmId, tmName, tmLogoUrl], count }) => ({
      tmId,
      tmName,
      tmLogoUrl,
      count,
    })),
    attrsList: toAttributeFacets(mergeRenamed(counts.attributes, ([id, , value]) => `${id}:${value}`)),
    categoryList: mergeRenamed(counts.categories).map(({ term: [categoryId, categoryName], count }) => ({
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
