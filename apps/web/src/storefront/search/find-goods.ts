import type { Goods, SkuId } from '@huojia/contracts';

/** InstantSearch takes 200 filters in one request. */
export const MAX_SKUS_PER_LOOKUP = 100;

/**
 * Reads SKUs by their ids through InstantSearch, which is the one public route that reads several at once, and counts
 * no view of them. Pages work without the result, so it is empty if the request fails.
 * @param condition a further InstantSearch filter that the SKUs must pass
 */
export async function findGoods(
  skuIds: readonly SkuId[],
  signal: AbortSignal,
  condition?: string,
): Promise<Goods[]> {
  if (skuIds.length === 0) return [];
  const anyId = skuIds
    .slice(0, MAX_SKUS_PER_LOOKUP)
    .map((id) => `objectID:${id}`)
    .join(' OR ');
  const filters = condition ? `${condition} AND (${anyId})` : anyId;
  try {
    const response = await fetch('/1/indexes/goods/query', {
      method: 'POST',
      body: JSON.stringify({ filters, hitsPerPage: MAX_SKUS_PER_LOOKUP, analytics: false }),
      signal,
    });
    return ((await response.json()) as { hits?: Goods[] }).hits ?? [];
  } catch {
    return [];
  }
}
