import { compact, uniq } from 'es-toolkit';
import type { CategoryPaths } from '../formats/categories';
import { absoluteUrl, type PageHead, type Shop } from './page-head';

export function homeHead(shop: Shop, categories: CategoryPaths | undefined): PageHead {
  const topNames = uniq(Array.from(categories?.values() ?? [], ([top]) => top?.name));
  const identity = { name: shop.name, url: absoluteUrl(shop, '/') };
  return {
    description: compact([shop.name, topNames.join(', ')]).join(': '),
    path: '/',
    structuredData: [
      { '@type': 'WebSite', ...identity },
      { '@type': 'OnlineStore', ...identity },
    ],
  };
}
