import type { Goods, SkuId } from '@huojia/contracts';

const MAX_SKUS = 100;

/**
 * Finds the product of each SKU, since a sale names only its SKU. It uses InstantSearch, which is the one public route
 * that reads several SKUs at once, and counts no view of them. If that fails, the map is empty.
 */
export async function fetchProductIds(
  skuIds: readonly SkuId[],
  signal: AbortSignal,
): Promise<Map<SkuId, number>> {
  if (skuIds.length === 0) return new Map();
  const filters = skuIds
    .slice(0, MAX_SKUS)
    .map((id) => `objectID:${id}`)
    .join(' OR ');
  try {
    const response = await fetch('/1/indexes/goods/query', {
      method: 'POST',
      body: JSON.stringify({ filters, hitsPerPage: MAX_SKUS }),
      signal,
    });
    const { hits = [] } = (await response.json()) as { hits?: Goods[] };
    return new Map(hits.map(({ id, spuId }) => [id, spuId]));
  } catch {
    return new Map();
  }
}
