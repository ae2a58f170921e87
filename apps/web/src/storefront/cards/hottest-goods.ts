import type { BrandFacet, Goods } from '@huojia/contracts';
import { orderBy, uniqBy } from 'es-toolkit';
import { searchGoods } from './search-goods';

export interface Hottest {
  goods: Goods[];
  /** Of all the goods in scope. */
  brands: BrandFacet[];
}

/** The most viewed, then the best sellers. Hot score alone would list a new shop in the order of its ids. */
export async function hottestGoods(
  scope: { pageSize: number; category3Id?: number },
  signal: AbortSignal,
): Promise<Hottest> {
  const [viewed, sold] = await Promise.all([
    searchGoods({ ...scope, order: '4:desc', hotScoreMin: 1 }, signal),
    searchGoods({ ...scope, order: '5:desc' }, signal),
  ]);
  const ranked = orderBy([...viewed.goodsList, ...sold.goodsList], ['hotScore', 'saleCount'], ['desc']);
  return { goods: uniqBy(ranked, ({ spuId }) => spuId).slice(0, scope.pageSize), brands: sold.trademarkList };
}
