import type { GoodsLink } from '@huojia/platform/clients';
import { compact } from 'es-toolkit';
import { fetchablePictures } from '../formats/pictures';
import { itemPath } from '../formats/storefront-paths';
import { absoluteUrl, breadcrumbList, type Breadcrumb, type PageHead, type Shop } from './page-head';
import type { ResultsQuery } from './parse-page-address';

const GOODS_IN_DESCRIPTION = 3;

/** A category or a collection. */
export interface ResultsPage extends Breadcrumb {
  parents: Breadcrumb[];
  description?: string;
  imageUrl?: string;
  /** Absent while search is down. */
  firstGoods?: GoodsLink[];
}

/** Later pages hold other goods, so each is canonical. A filtered or reordered page holds only the first page's kind. */
function canonicalPath(path: string, { isFiltered, page }: ResultsQuery): string {
  return isFiltered || page === 1 ? path : `${path}${path.includes('?') ? '&' : '?'}page=${page}`;
}

/** The shop's language is not known, so this is made only of the merchant's own words. */
function describe({ parents, name, firstGoods = [] }: ResultsPage): string {
  const names = [...parents.map((parent) => parent.name), name].join(' > ');
  const titles = firstGoods.slice(0, GOODS_IN_DESCRIPTION).map(({ title }) => title);
  return compact([names, titles.join('; ')]).join(': ');
}

function itemList(shop: Shop, goods: readonly GoodsLink[]): object {
  return {
    '@type': 'ItemList',
    itemListElement: goods.map(({ id, title }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: title,
      url: absoluteUrl(shop, itemPath(id)),
    })),
  };
}

export function resultsHead(shop: Shop, results: ResultsPage, query: ResultsQuery): PageHead {
  const { name, parents, firstGoods } = results;
  // Search engines take a page with no goods for an error.
  if (firstGoods?.length === 0) return { title: name };
  const path = canonicalPath(results.path, query);
  const description = results.description ?? describe(results);
  const showsFirstGoods = firstGoods && query.page === 1 && !query.isFiltered;
  const page = {
    '@type': 'CollectionPage',
    name,
    description,
    url: absoluteUrl(shop, path),
    mainEntity: showsFirstGoods ? itemList(shop, firstGoods) : undefined,
  };
  return {
    title: name,
    description,
    path,
    picture: fetchablePictures([
      results.imageUrl,
      ...(firstGoods ?? []).map(({ defaultImg }) => defaultImg),
    ])[0],
    structuredData: [page, breadcrumbList(shop, [...parents, results])],
  };
}
