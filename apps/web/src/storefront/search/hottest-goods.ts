import type { Goods } from '@huojia/contracts';
import { orderBy, uniqBy } from 'es-toolkit';
import { searchGoods } from './search-goods';

/**
 * Fetches the most viewed goods, followed by the best sellers. A new shop has no views yet, so sorting by hot score
 * alone would list its goods in id order.
 */
export async function fetchHottestGoods(
  scope: { pageSize: number; category3Id?: number },
  signal: AbortSignal,
): Promise<Goods[]> {
  const [mostViewed, bestSelling] = await Promise.all([
    searchGoods({ ...scope, order: '4:desc', hotScoreMin: 1, analytics: false }, signal),
    searchGoods({ ...scope, order: '5:desc', analytics: false }, signal),
  ]);
  const ranked = orderBy(
    [...mostViewed.goodsList, ...bestSelling.goodsList],
    ['hotScore', 'saleCount'],
    ['desc'],
  );
  return uniqBy(ranked, ({ spuId }) => spuId).slice(0, scope.pageSize);
}
