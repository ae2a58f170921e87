import type { SkuId } from '@huojia/contracts';

/** The gateway lists here the paths at which it serves our storefront's pages, and not the shop's own. */
export const STOREFRONT_PATHS_HEADER = 'x-storefront-paths';

export interface CategoryRef {
  /** From 1 to 3. Ids are unique only within a level. */
  level: number;
  id: number;
}

export interface Storefront {
  /** Absent if the shop's own storefront has taken the path. */
  searchPath?: string;
  hasItems: boolean;
  hasCollections: boolean;
}

export function parseStorefrontPaths(header = '/search,/item,/collections'): Storefront {
  const paths = header.split(',');
  return {
    searchPath: ['/search', '/goods'].find((path) => paths.includes(path)),
    hasItems: paths.includes('/item'),
    hasCollections: paths.includes('/collections'),
  };
}

export const itemPath = (skuId: SkuId): string => `/item/${skuId}`;

export const collectionPath = (slug: string): string => `/collections/${encodeURIComponent(slug)}`;

export const categoryPath = (searchPath: string, { level, id }: CategoryRef): string =>
  `${searchPath}?c${level}=${id}`;
