import type { FirstPage } from '@huojia/platform/clients';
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
  firstPage?: FirstPage;
}

/** Later pages hold other goods, so each is canonical. Filters and orders only rearrange the same goods. */
function canonicalPath({ path, firstPage }: ResultsPage, query: ResultsQuery): string {
  // The storefront shows the last page in place of one past the end.
  const page = Math.min(query.page, firstPage?.totalPages ?? Infinity);
  return query.isFiltered || page === 1 ? path : `${path}${path.includes('?') ? '&' : '?'}page=${page}`;
}

/** The shop's language is not known, so this is made only of the merchant's own words. */
function describe({ parents, name, firstPage }: ResultsPage): string {
  const names = [...parents.map((parent) => parent.name), name].join(' > ');
  const titles = (firstPage?.goodsList ?? []).slice(0, GOODS_IN_DESCRIPTION).map(({ title }) => title);
  return compact([names, titles.join('; ')]).join(': ');
}

function itemList(shop: Shop, goods: FirstPage['goodsList']): object {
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
  const { name, parents } = results;
  const firstGoods = results.firstPage?.goodsList;
  // Search engines take a page with no goods for an error.
  if (firstGoods?.length === 0) return { title: name };
  const path = canonicalPath(results, query);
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
