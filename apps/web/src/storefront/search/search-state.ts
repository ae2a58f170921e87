/**
 * The search page keeps its state (keyword, category, filters, sort and page) in the URL. `parseSearchState` reads the
 * state from a URL, and drops any value that the search API would reject. `searchLink` turns a state into a URL, and
 * `toSearchRequest` turns it into the body of a search request.
 */
import { uniq, uniqBy } from 'es-toolkit';
import type { LocationQuery, LocationQueryRaw } from 'vue-router';

export const PAGE_SIZE = 20;
/** The search API pages through the first 10,000 results only. */
export const LAST_PAGE = 10_000 / PAGE_SIZE;
export const MAX_KEYWORD_LENGTH = 200;
/** This limit and the next mirror the search API's: the values in one filter, and the distinct attributes. */
const MAX_SELECTIONS = 100;
const MAX_ATTRIBUTES = 30;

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

export interface AttributeValue {
  id: number;
  value: string;
}

export interface Filters {
  /** Ids of categories one level below the current category. */
  subcategories: number[];
  brands: number[];
  attributes: AttributeValue[];
  priceMin?: number;
  priceMax?: number;
  inStock: boolean;
}

export interface SearchState extends Filters {
  keyword: string;
  /** Whether to search for the keyword's words as typed, with no interpretation. */
  literal: boolean;
  category?: CategoryRef;
  sort: Sort;
  page: number;
}

export const NO_FILTERS: Filters = {
  subcategories: [],
  brands: [],
  attributes: [],
  priceMin: undefined,
  priceMax: undefined,
  inStock: false,
};
const DEFAULT_STATE: SearchState = { ...NO_FILTERS, keyword: '', literal: false, sort: 'best', page: 1 };

const parseId = (text = ''): number | undefined => (/^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined);
const isSort = (text: string): text is Sort => Object.keys(SORT_PARAMS).includes(text);
export const attributeKey = ({ id, value }: AttributeValue): string => `${id}:${value}`;

/** Parses a price, also accepting what a Chinese IME types: full-width digits, and 。 for the decimal point. */
export function parsePrice(text = ''): number | undefined {
  const plain = text
    .normalize('NFKC')
    .replace('。', '.')
    .replace(/[¥,\s]/g, '');
  return /^(\d{1,10}(\.\d*)?|\.\d+)$/.test(plain) ? Number(Number(plain).toFixed(2)) : undefined;
}

/** Swaps the bounds if they were given in the wrong order. */
export function priceBounds(from?: number, to?: number): Pick<Filters, 'priceMin' | 'priceMax'> {
  const reversed = from !== undefined && to !== undefined && from > to;
  return reversed ? { priceMin: to, priceMax: from } : { priceMin: from, priceMax: to };
}

function parseAttributes(texts: readonly string[]): AttributeValue[] {
  const parsed = texts.flatMap((text) => {
    // The API accepts 1,000 characters for `id:value:name`. Limiting the value to about 900 leaves room for the rest.
    const [, digits, value] = /^(\d+):\s*(\S.{0,900})$/s.exec(text) ?? [];
    const id = parseId(digits);
    return id && value ? [{ id, value }] : [];
  });
  const allowed = uniq(parsed.map(({ id }) => id)).slice(0, MAX_ATTRIBUTES);
  return uniqBy(parsed, attributeKey)
    .filter(({ id }) => allowed.includes(id))
    .slice(0, MAX_SELECTIONS);
}

export function parseSearchState(query: LocationQuery): SearchState {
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
  return {
    keyword,
    literal: keyword !== '' && first('literal') === '1',
    category,
    subcategories: category?.level === 3 ? [] : ids('sub'),
    brands: ids('brand'),
    attributes: parseAttributes(all('attr')),
    ...priceBounds(parsePrice(first('min')), parsePrice(first('max'))),
    inStock: first('stock') === '1',
    sort: isSort(sort) ? sort : 'best',
    page: Math.min(parseId(first('page')) ?? 1, LAST_PAGE),
  };
}

/** Builds a link to the search page. Default values are omitted to keep a shared URL short. */
export function searchLink(overrides: Partial<SearchState>): { path: string; query: LocationQueryRaw } {
  const state = { ...DEFAULT_STATE, ...overrides };
  return {
    path: '/search',
    query: {
      q: state.keyword || undefined,
      literal: state.keyword && state.literal ? 1 : undefined,
      ...(state.category && { [`c${state.category.level}`]: state.category.id }),
      sub: state.subcategories,
      brand: state.brands,
      attr: state.attributes.map(attributeKey),
      min: state.priceMin,
      max: state.priceMax,
      stock: state.inStock ? 1 : undefined,
      sort: state.sort === 'best' ? undefined : state.sort,
      page: state.page === 1 ? undefined : state.page,
    },
  };
}

export function toSearchRequest(state: SearchState): object {
  return {
    keyword: state.keyword,
    literal: state.literal,
    ...(state.category && { [`category${state.category.level}Id`]: state.category.id }),
    subcategoryIds: state.subcategories,
    trademark: state.brands.map(String),
    // The format is `id:value:name`. The trailing colon marks an empty name, so that the value itself may contain
    // colons.
    props: state.attributes.map((attribute) => `${attributeKey(attribute)}:`),
    priceMin: state.priceMin,
    priceMax: state.priceMax,
    inStock: state.inStock,
    order: SORT_PARAMS[state.sort],
    pageNo: state.page,
    pageSize: PAGE_SIZE,
  };
}

export function countFilters({
  subcategories,
  brands,
  attributes,
  priceMin,
  priceMax,
  inStock,
}: Filters): number {
  return (
    subcategories.length +
    brands.length +
    attributes.length +
    Number((priceMin ?? priceMax) !== undefined) +
    Number(inStock)
  );
}
