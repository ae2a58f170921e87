import type { NamedCategory } from '../formats/categories';
import { categoryPath, type Storefront } from '../formats/storefront-paths';

export interface Shop extends Storefront {
  name: string;
  currency: string;
  origin: string;
}

/** What a page tells search engines and link previews. Its text is not escaped yet. */
export interface PageHead {
  /** Without the shop's name. Absent where the name alone is the title. */
  title?: string;
  description?: string;
  /** The canonical path. A page without one is kept out of search engines. */
  path?: string;
  picture?: string;
  /** Open Graph properties beyond those that every page has. */
  openGraph?: Record<string, string>;
  /** Objects of schema.org. */
  structuredData?: object[];
}

export interface Breadcrumb {
  name: string;
  path: string;
}

export const absoluteUrl = ({ origin }: Shop, address: string): string =>
  address.startsWith('/') ? origin + address : address;

export function categoryBreadcrumbs(
  { searchPath }: Shop,
  categories: readonly NamedCategory[],
): Breadcrumb[] {
  if (searchPath === undefined) return [];
  return categories.map((category) => ({ name: category.name, path: categoryPath(searchPath, category) }));
}

export function breadcrumbList(shop: Shop, breadcrumbs: readonly Breadcrumb[]): object {
  return {
    '@type': 'BreadcrumbList',
    itemListElement: [{ name: shop.name, path: '/' }, ...breadcrumbs].map(({ name, path }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name,
      item: absoluteUrl(shop, path),
    })),
  };
}
