/** All that a list page shows is decided by its URL. Whatever list would refuse is dropped on reading. */
import { uniq, uniqBy } from 'es-toolkit';
import type { LocationQuery, LocationQueryRaw } from 'vue-router';
import type { CategoryChoice } from '../categories/category-tree';

export const PAGE_SIZE = 20;
/** Pages reach the first 10,000 goods. */
export const LAST_PAGE = 10_000 / PAGE_SIZE;
export const MAX_KEYWORD_LENGTH = 200;
const MAX_SELECTIONS = 100;
const MAX_ATTRIBUTES = 30;

const ORDERS = {
  best: '1:desc',
  sales: '5:desc',
  newest: '3:desc',
  hot: '4:desc',
  reviews: '6:desc',
  'price-asc': '2:asc',
  'price-desc': '2:desc',
} as const;
export type Sort = keyof typeof ORDERS;

export interface AttributeValue {
  id: number;
  value: string;
}

export interface Filters {
  /** One level below the list's category. */
  subcategories: number[];
  brands: number[];
  attributes: AttributeValue[];
  priceMin?: number;
  priceMax?: number;
  inStock: boolean;
}

export interface ListState extends Filters {
  keyword: string;
  category?: CategoryChoice;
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
const EVERYTHING: ListState = { ...NO_FILTERS, keyword: '', sort: 'best', page: 1 };

const readId = (text = ''): number | undefined => (/^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined);
const isSort = (text: string): text is Sort => Object.keys(ORDERS).includes(text);
export const attributeKey = ({ id, value }: AttributeValue): string => `${id}:${value}`;

/** Also as a Chinese keyboard types it: in full width, or with 。 for the point. */
export function readPrice(text = ''): number | undefined {
  const plain = text
    .normalize('NFKC')
    .replace('。', '.')
    .replace(/[¥,\s]/g, '');
  return /^(\d{1,10}(\.\d*)?|\.\d+)$/.test(plain) ? Number(Number(plain).toFixed(2)) : undefined;
}

export function priceBounds(from?: number, to?: number): Pick<Filters, 'priceMin' | 'priceMax'> {
  const reversed = from !== undefined && to !== undefined && from > to;
  return reversed ? { priceMin: to, priceMax: from } : { priceMin: from, priceMax: to };
}

function readAttributes(texts: readonly string[]): AttributeValue[] {
  const read = texts.flatMap((text) => {
    const [, digits, value] = /^(\d+):\s*(\S.{0,900})$/s.exec(text) ?? [];
    const id = readId(digits);
    return id && value ? [{ id, value }] : [];
  });
  const allowed = uniq(read.map(({ id }) => id)).slice(0, MAX_ATTRIBUTES);
  return uniqBy(read, attributeKey)
    .filter(({ id }) => allowed.includes(id))
    .slice(0, MAX_SELECTIONS);
}

export function readListState(query: LocationQuery): ListState {
  const all = (name: string): string[] => [query[name]].flat().flatMap((text) => text?.trim() ?? []);
  const one = (name: string): string => all(name)[0] ?? '';
  const [category] = [3, 2, 1].flatMap((level) => {
    const id = readId(one(`c${level}`));
    return id ? [{ level, id }] : [];
  });
  const ids = (name: string): number[] =>
    uniq(all(name).flatMap((text) => readId(text) ?? [])).slice(0, MAX_SELECTIONS);
  const sort = one('sort');
  return {
    keyword: Array.from(one('q')).slice(0, MAX_KEYWORD_LENGTH).join('').trim(),
    category,
    subcategories: category?.level === 3 ? [] : ids('sub'),
    brands: ids('brand'),
    attributes: readAttributes(all('attr')),
    ...priceBounds(readPrice(one('min')), readPrice(one('max'))),
    inStock: one('stock') === '1',
    sort: isSort(sort) ? sort : 'best',
    page: Math.min(readId(one('page')) ?? 1, LAST_PAGE),
  };
}

/** Defaults are left out, to keep a shared address short. */
export function listLink(wanted: Partial<ListState>): { path: string; query: LocationQueryRaw } {
  const state = { ...EVERYTHING, ...wanted };
  return {
    path: '/search',
    query: {
      q: state.keyword || undefined,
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

export function toSearchRequest(state: ListState): object {
  return {
    keyword: state.keyword,
    ...(state.category && { [`category${state.category.level}Id`]: state.category.id }),
    subcategoryIds: state.subcategories,
    trademark: state.brands.map(String),
    // The last colon stands before the attribute's name, so that the value may hold colons.
    props: state.attributes.map((attribute) => `${attributeKey(attribute)}:`),
    priceMin: state.priceMin,
    priceMax: state.priceMax,
    inStock: state.inStock,
    order: ORDERS[state.sort],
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
