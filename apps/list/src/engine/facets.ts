/** The facets' limits and their final shape, which are the same on both engines. */
import { fromCents, type AttributeFacet, type Cents, type Facets, type SearchParam } from '@huojia/contracts';
import { sum, uniq } from 'es-toolkit';
import {
  ATTRIBUTE_LABEL_PREFIX,
  isSelectedBy,
  selectionTermsOf,
  withoutNameStart,
  type AttributeTerm,
} from './attribute-terms';
import { sumSpellings } from './merge-spellings';

export const MAX_BRANDS = 1000;
export const MAX_CATEGORIES = 1000;
/** This limit is shared by all attributes that are neither selected nor expanded, and applies again to each other one. */
export const MAX_ATTRIBUTE_VALUES = 1000;
/** This limit is shared by all the attributes that a `*` matches. */
export const MAX_WILDCARD_VALUES = 2000;
/** InstantSearch counts this many more of an attribute's labels than it returns, to find their rarer spellings. */
const SPARE_LABELS = 100;

export type CategoryTerm = [id: number, name: string];
export type BrandTerm = [id: number, name: string, logoUrl: string | null];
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
  /** Each value has one entry, however many spellings it has. */
  attributes: Counted<AttributeTerm>[];
}

/** One selected value of an attribute. */
export interface SelectedValue {
  attrId: number;
  label: string;
  value: string;
  /** Goods must have one of these filter terms. */
  terms: string[];
}

const selectedValues = new WeakMap<SearchParam, SelectedValue[]>();

/** The result is kept, since each facet's filter and each check of a cached result asks for it again. */
export function selectedValuesOf(param: SearchParam): SelectedValue[] {
  const selected =
    selectedValues.get(param) ??
    param.attributes.flatMap(({ id: attrId, label, values }) =>
      values.map((value) => ({
        attrId,
        label,
        value,
        terms: selectionTermsOf(attrId, value, { label, byFamily: param.facets !== 'all' }),
      })),
    );
  selectedValues.set(param, selected);
  return selected;
}

export const isListed = ({ attrId, terms }: SelectedValue, counted: FacetCounts['attributes']): boolean =>
  counted.some(({ term }) => term[0] === attrId && isSelectedBy(terms, term));

/** These attributes are counted separately, each up to the limit. */
export const separateAttributesOf = ({ attributes, expandAttrs = [] }: SearchParam): number[] =>
  uniq([...attributes.map(({ id }) => id), ...expandAttrs]);

/** Returns how many labels are counted for one of InstantSearch's facets. */
export function labelLimitOf(facet: string, valuesPerFacet: number): number {
  if (facet.endsWith('*')) return MAX_WILDCARD_VALUES;
  return valuesPerFacet + (facet.startsWith(ATTRIBUTE_LABEL_PREFIX) ? SPARE_LABELS : 0);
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
function mergeRenamed<Term extends FacetTerm>(counted: readonly Counted<Term>[]): Counted<Term>[] {
  return sumSpellings([...counted], ({ term }) => term[0]).sort((a, b) => b.count - a.count);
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
    attrsList: toAttributeFacets(counts.attributes, selectedValuesOf(param)),
    categoryList: mergeRenamed(counts.categories).map(({ term: [categoryId, categoryName], count }) => ({
      categoryId,
      categoryName,
      level,
      count,
    })),
    priceRange: min == null || max == null ? null : { min: fromCents(min), max: fromCents(max) },
  };
}

/** The attribute that most goods have comes first, and so does its commonest value. */
function toAttributeFacets(
  counted: readonly Counted<AttributeTerm>[],
  selected: readonly SelectedValue[],
): AttributeFacet[] {
  // A selected value keeps the client's spelling, by which the client finds its checkbox.
  const spellingOf = (term: AttributeTerm): string => {
    const chosen = selected.find(({ attrId, terms }) => attrId === term[0] && isSelectedBy(terms, term));
    return chosen ? withoutNameStart(chosen.value, term[1]) : term[2];
  };
  const byAttribute = new Map<number, { name: string; value: string; count: number }[]>();
  for (const { term, count } of counted) {
    const values = byAttribute.get(term[0]) ?? [];
    if (values.length === 0) byAttribute.set(term[0], values);
    values.push({ name: term[1], value: selected.length > 0 ? spellingOf(term) : term[2], count });
  }
  const facets = Array.from(byAttribute, ([attrId, spellings]) => {
    // An index that is being upgraded has both a colour family and the colour of the same name.
    const values = sumSpellings(spellings, ({ value }) => value).sort((a, b) => b.count - a.count);
    const counts = values.map(({ count }) => count);
    const attrValueList = values.map(({ value }) => value);
    return { total: sum(counts), facet: { attrId, attrName: values[0]?.name ?? '', attrValueList, counts } };
  });
  return facets
    .sort((a, b) => b.total - a.total || a.facet.attrId - b.facet.attrId)
    .map(({ facet }) => facet);
}
