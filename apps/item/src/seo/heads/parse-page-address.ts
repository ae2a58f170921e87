import { CollectionSlug, type SkuId } from '@huojia/contracts';
import type { CategoryRef } from '../formats/storefront-paths';

/** These limits and the parsing below are the storefront's, so that the head describes the page that it shows. */
const LAST_PAGE = 500;
const MAX_KEYWORD_LENGTH = 200;
const FILTERS = ['sub', 'brand', 'attr', 'range', 'tag', 'min', 'max', 'stock', 'sort'];

export interface ResultsQuery {
  keyword: string;
  category?: CategoryRef;
  /** Whether the shopper has narrowed or reordered the page's goods. */
  isFiltered: boolean;
  page: number;
}

export type PageAddress =
  | { kind: 'home' }
  | { kind: 'item'; skuId: SkuId }
  | { kind: 'search'; query: ResultsQuery }
  | { kind: 'collection'; slug: string; query: ResultsQuery };

const parseId = (text: string): number | undefined =>
  /^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined;

function parseQuery(parameters: URLSearchParams): ResultsQuery {
  const first = (name: string): string => parameters.get(name)?.trim() ?? '';
  const level = [3, 2, 1].find((each) => parseId(first(`c${each}`)));
  return {
    keyword: first('q').slice(0, MAX_KEYWORD_LENGTH),
    category: level === undefined ? undefined : { level, id: Number(first(`c${level}`)) },
    isFiltered: FILTERS.some((name) => first(name) !== ''),
    page: Math.min(parseId(first('page')) ?? 1, LAST_PAGE),
  };
}

function parseSlug(segment: string): string | undefined {
  try {
    return CollectionSlug.safeParse(decodeURIComponent(segment)).data;
  } catch {
    return undefined;
  }
}

/** Takes a request's path and query. Returns undefined if the storefront would show that there is no such page. */
export function parsePageAddress(uri: string, searchPath: string | undefined): PageAddress | undefined {
  const [, path = '', search = ''] = /^([^?]*?)\/?(?:\?(.*))?$/s.exec(uri) ?? [];
  const query = parseQuery(new URLSearchParams(search));
  if (path === '') return { kind: 'home' };
  if (path === searchPath) return { kind: 'search', query };

  const skuId = Number(/^\/item\/(\d{1,15})$/.exec(path)?.[1]);
  if (skuId > 0) return { kind: 'item', skuId };
  const slug = parseSlug(/^\/collections\/([^/]+)$/.exec(path)?.[1] ?? '');
  return slug === undefined ? undefined : { kind: 'collection', slug, query };
}
