/**
 * The search page keeps its state (keyword, category, filters, sort and page) in the URL. `parseSearchState` reads the
 * state from a URL, and drops any value that the search API would reject. `searchLink` turns a state into a URL, and
 * `toSearchRequest` turns it into the body of a search request.
 */
import { uniq } from 'es-toolkit';
import type { LocationQuery, LocationQueryRaw } from 'vue-router';
import { SEARCH_PATH } from '../navigation/paths';
import {
  attributeKey,
  formatRange,
  MAX_SELECTIONS,
  parseAttributeFilters,
  parseId,
  type AttributeFilters,
} from './attribute-filters';
import { orderBounds, parsePrice } from './range-bounds';

export const PAGE_SIZE = 20;
/** The search API pages through the first 10,000 results only. */
export const LAST_PAGE = 10_000 / PAGE_SIZE;
export const MAX_KEYWORD_LENGTH = 200;
const MAX_TAG_LENGTH = 100;

/** The API's `order` parameter for each sort. The number is a position in the contracts' `SORT_KEYS`, from 1. */
const SORT_PARAMS = {
  best: '1:desc',
  sales: '5:desc',
  newest: '3:desc',
  hot: '4:desc',
  reviews: '6:desc',
  'price-asc': '2:asc',
  'price-desc': '2:desc',
} as const;
export type Sort = keyof typeof SORT_PARAMS;

export interface CategoryRef {
  /** From 1 to 3. Ids are unique only within a level. */
  level: number;
  id: number;
}

export interface Filters extends AttributeFilters {
  /** Ids of categories one level below the current category. */
  subcategories: number[];
  brands: number[];
  tags: string[];
  priceMin?: number;
  priceMax?: number;
  inStock: boolean;
}

export interface SearchState extends Filters {
  keyword: string;
  /** Whether to search for the keyword's words as typed, with no interpretation. */
  literal: boolean;
  category?: CategoryRef;
  /** The slug of the collection whose page this is. */
  collection?: string;
  /** Absent on a collection's page, until the shopper picks another order than the collection's own. */
  sort?: Sort;
  page: number;
}

export const NO_FILTERS: Filters = {
  subcategories: [],
  brands: [],
  tags: [],
  attributes: [],
  ranges: [],
  priceMin: undefined,
  priceMax: undefined,
  inStock: false,
};
const DEFAULT_STATE: SearchState = { ...NO_FILTERS, keyword: '', literal: false, page: 1 };

const isSort = (text: string): text is Sort => Object.keys(SORT_PARAMS).includes(text);
const defaultSort = (collection?: string): Sort | undefined => (collection ? undefined : 'best');

/** Returns the sort for one of the API's orders, if the page offers it. */
export const sortOfOrder = (order: string): Sort | undefined =>
  Object.keys(SORT_PARAMS)
    .filter(isSort)
    .find((sort) => SORT_PARAMS[sort] === order);

/** Names the goods that a page is about. Filtering, sorting and paging leave it the same. */
export const scopeOf = ({ keyword, category, collection }: SearchState): string =>
  JSON.stringify([keyword, category?.level, category?.id, collection]);

export function parseSearchState(query: LocationQuery, collection?: string): SearchState {
  const all = (name: string): string[] => [query[name]].flat().flatMap((text) => text?.trim() ?? []);
  const first = (name: string): string => all(name)[0] ?? '';
  const [category] = [3, 2, 1].flatMap((level) => {
    const id = parseId(first(`c${level}`));
    return id ? [{ level, id }] : [];
  });
  const ids = (name: string): number[] =>
    uniq(all(name).flatMap((text) => parseId(text) ?? [])).slice(0, MAX_SELECTIONS);
  const sort = first('sort');
  const keyword = Array.from(first('q')).slice(0, MAX_KEYWORD_LENGTH).join('').trim();
  const price = orderBounds(parsePrice(first('min')), parsePrice(first('max')));
  return {
    keyword,
    literal: keyword !== '' && first('literal') === '1',
    category,
    collection,
    subcategories: category?.level === 3 ? [] : ids('sub'),
    brands: ids('brand'),
    tags: uniq(all('tag').filter((tag) => tag !== '' && Array.from(tag).length <= MAX_TAG_LENGTH)).slice(
      0,
      MAX_SELECTIONS,
    ),
    ...parseAttributeFilters(all('attr'), all('range')),
    priceMin: price.min,
    priceMax: price.max,
    inStock: first('stock') === '1',
    sort: isSort(sort) ? sort : defaultSort(collection),
    page: Math.min(parseId(first('page')) ?? 1, LAST_PAGE),
  };
}

/** Builds a link to the search page, or to a collection's. Default values are omitted to keep a shared URL short. */
export function searchLink(overrides: Partial<SearchState>): { path: string; query: LocationQueryRaw } {
  const state = { ...DEFAULT_STATE, ...overrides };
  return {
    path: state.collection ? `/collections/${encodeURIComponent(state.collection)}` : SEARCH_PATH,
    query: {
      q: state.keyword || undefined,
      literal: state.keyword && state.literal ? 1 : undefined,
      ...(state.category && { [`c${state.category.level}`]: state.category.id }),
      sub: state.subcategories,
      brand: state.brands,
      tag: state.tags,
      attr: state.attributes.map(attributeKey),
      range: state.ranges.map(formatRange),
      min: state.priceMin,
      max: state.priceMax,
      stock: state.inStock ? 1 : undefined,
      sort: state.sort === defaultSort(state.collection) ? undefined : state.sort,
      page: state.page === 1 ? undefined : state.page,
    },
  };
}

export function toSearchRequest(state: SearchState): object {
  return {
    keyword: state.keyword,
    literal: state.literal,
    ...(state.category && { [`category${state.category.level}Id`]: state.category.id }),
    collection: state.collection,
    subcategoryIds: state.subcategories,
    trademark: state.brands.map(String),
    tags: state.tags,
    // The format is `id:value:name`. The trailing colon marks an empty name, so that the value itself may contain
    // colons.
    props: state.attributes.map((attribute) => `${attributeKey(attribute)}:`),
    attrRanges: state.ranges.map(({ id, ...range }) => ({ attrId: id, ...range })),
    priceMin: state.priceMin,
    priceMax: state.priceMax,
    inStock: state.inStock,
    order: state.sort && SORT_PARAMS[state.sort],
    pageNo: state.page,
    pageSize: PAGE_SIZE,
  };
}

export function countFilters({
  subcategories,
  brands,
  tags,
  attributes,
  ranges,
  priceMin,
  priceMax,
  inStock,
}: Filters): number {
  return (
    subcategories.length +
    brands.length +
    tags.length +
    attributes.length +
    ranges.length +
    Number((priceMin ?? priceMax) !== undefined) +
    Number(inStock)
  );
}
