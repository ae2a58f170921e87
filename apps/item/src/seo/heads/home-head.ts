import type { CategoryTree } from '@huojia/contracts';
import { compact } from 'es-toolkit';
import { absoluteUrl, type PageHead, type Shop } from './page-head';

export function homeHead(shop: Shop, tree: CategoryTree): PageHead {
  const identity = { name: shop.name, url: absoluteUrl(shop, '/') };
  return {
    description: compact([shop.name, tree.map(({ categoryName }) => categoryName).join(', ')]).join(': '),
    path: '/',
    structuredData: [
      { '@type': 'WebSite', ...identity },
      { '@type': 'OnlineStore', ...identity },
    ],
  };
}
