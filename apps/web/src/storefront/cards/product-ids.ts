import type { SkuId } from '@huojia/contracts';
import { findGoods } from '../search/find-goods';

/** Finds the product of each SKU, since a sale names only its SKU. If search is down, the map is empty. */
export async function fetchProductIds(
  skuIds: readonly SkuId[],
  signal: AbortSignal,
): Promise<Map<SkuId, number>> {
  return new Map((await findGoods(skuIds, signal)).map(({ id, spuId }) => [id, spuId]));
}
