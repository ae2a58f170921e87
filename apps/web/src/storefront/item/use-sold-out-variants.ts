import type { ItemPage, SkuId } from '@huojia/contracts';
import { chunk } from 'es-toolkit';
import { computed, type ComputedRef } from 'vue';
import { useAsyncData } from '../../api/use-async-data';
import { findGoods, MAX_SKUS_PER_LOOKUP } from '../search/find-goods';
import { variantsOf } from './variants';

const MAX_VARIANTS = 500;

/**
 * Finds which of a product's variants are sold out. It asks search, because a cached item page that held its siblings'
 * stock would have to be loaded again whenever one of them sold. While search is down, only the page's own SKU is known.
 */
export function useSoldOutVariants(item: () => ItemPage): ComputedRef<ReadonlySet<SkuId>> {
  const { data: soldOutIds } = useAsyncData(
    () => variantsOf(item()).map(({ skuId }) => skuId),
    async (skuIds, signal): Promise<SkuId[]> => {
      if (skuIds.length < 2) return [];
      const batches = chunk(skuIds.slice(0, MAX_VARIANTS), MAX_SKUS_PER_LOOKUP);
      const found = await Promise.all(batches.map((batch) => findGoods(batch, signal, 'inStock:false')));
      return found.flat().map(({ id }) => id);
    },
  );
  return computed(() => {
    // The picker must agree with the stock that the page shows beside it.
    const { id, stock } = item().skuInfo;
    const others = (soldOutIds.value ?? []).filter((skuId) => skuId !== id);
    return new Set((stock ?? Infinity) > 0 ? others : [...others, id]);
  });
}
