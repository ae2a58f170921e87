/** The files of the sitemap protocol. All are at the root, because a sitemap may list only what is below its folder. */
import type { CollectionSummary, OnSaleSummary, SkuUpdateTime } from '@huojia/contracts';
import { uniq } from 'es-toolkit';
import { categoryKey, type CategoryPaths } from '../formats/categories';
import { categoryPath, collectionPath, itemPath, type Storefront } from '../formats/storefront-paths';
import { linkElement, textElement, toXmlTime, XML_DECLARATION } from './xml';

/** The protocol's limit. So many items or categories take under 20 MB of its 50 MB, even with the longest host name. */
const MAX_URLS = 50_000;
const NAMESPACE = 'http://www.sitemaps.org/schemas/sitemap/0.9';
const URLSET_START = `${XML_DECLARATION}<urlset xmlns="${NAMESPACE}">\n`;
const URLSET_END = '</urlset>\n';

function urlEntry(path: string, updateTime?: string | null): string {
  return `<url>${linkElement('loc', path)}${textElement('lastmod', updateTime && toXmlTime(updateTime))}</url>\n`;
}

export function sitemapIndex({ hasItems }: Storefront, { rangeStarts }: OnSaleSummary): string {
  const itemFiles = hasItems ? rangeStarts.map((_, index) => `/sitemap-items-${index + 1}.xml`) : [];
  const entries = ['/sitemap-pages.xml', ...itemFiles].map(
    (path) => `<sitemap>${linkElement('loc', path)}</sitemap>\n`,
  );
  return `${XML_DECLARATION}<sitemapindex xmlns="${NAMESPACE}">\n${entries.join('')}</sitemapindex>\n`;
}

export function pagesSitemap(
  { searchPath }: Storefront,
  { category3Ids }: OnSaleSummary,
  categoryPaths: CategoryPaths,
  collections: readonly CollectionSummary[],
): string {
  const withGoods = category3Ids.flatMap((id) => categoryPaths.get(categoryKey({ level: 3, id })) ?? []);
  const categoryPages = searchPath ? withGoods.map((category) => categoryPath(searchPath, category)) : [];
  const paths = ['/', ...collections.map(({ slug }) => collectionPath(slug)), ...uniq(categoryPages)];
  return (
    URLSET_START +
    paths
      .slice(0, MAX_URLS)
      .map((path) => urlEntry(path))
      .join('') +
    URLSET_END
  );
}

/** Lists the SKUs with ids below `end`, and reads no further page once it has them. */
export async function* itemsSitemap(
  pages: AsyncIterable<SkuUpdateTime[]>,
  end: number,
): AsyncGenerator<string> {
  yield URLSET_START;
  let room = MAX_URLS;
  for await (const page of pages) {
    const skus = page.filter(({ id }) => id < end).slice(0, room);
    yield skus.map(({ id, updateTime }) => urlEntry(itemPath(id), updateTime)).join('');
    room -= skus.length;
    if (skus.length < page.length) break;
  }
  yield URLSET_END;
}
