import type { Goods, Recommendations, Sku } from '@huojia/contracts';
import { differenceBy } from 'es-toolkit';
import { computed, type ComputedRef } from 'vue';
import { request } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';
import { fetchHottestGoods } from '../search/hottest-goods';

const BOUGHT_TOGETHER_COUNT = 5;
const RELATED_COUNT = 10;

/** No product is in two of the lists. A list that fails to load is empty, so the page works while search is down. */
interface ItemRecommendations {
  boughtTogether: ComputedRef<Goods[]>;
  similar: ComputedRef<Goods[]>;
  popular: ComputedRef<Goods[]>;
  loading: ComputedRef<boolean>;
}

const withoutProducts = (goods: readonly Goods[], shown: readonly { spuId: number }[]): Goods[] =>
  differenceBy(goods, shown, ({ spuId }) => spuId).slice(0, RELATED_COUNT);

/** Loads the goods to offer beside a product. Choosing another of its variants keeps them. */
export function useRecommendations(getSku: () => Sku | undefined): ItemRecommendations {
  function useModel(
    model: string,
    size: number,
  ): { found: () => Recommendations | undefined; isLoading: () => boolean } {
    const { data, loading } = useAsyncData(
      () => getSku()?.spuId,
      async (spuId, signal) => {
        const sku = getSku();
        if (!sku) return undefined;
        const path = `/api/list/recommendations?skuId=${sku.id}&model=${model}&size=${size}`;
        return { spuId, ...(await request<Recommendations>(path, { signal })) };
      },
    );
    return {
      found: () => (data.value?.spuId === getSku()?.spuId ? data.value : undefined),
      isLoading: () => loading.value,
    };
  }

  const together = useModel('bought-together', BOUGHT_TOGETHER_COUNT);
  const alike = useModel('similar', BOUGHT_TOGETHER_COUNT + RELATED_COUNT);
  const hottest = useAsyncData(
    () => getSku()?.category3Id,
    async (category3Id, signal) => {
      const pageSize = 1 + BOUGHT_TOGETHER_COUNT + 2 * RELATED_COUNT;
      return category3Id ? fetchHottestGoods({ category3Id, pageSize }, signal) : undefined;
    },
  );

  // The server fills a short list with similar goods, which nobody has bought with this one.
  const boughtTogether = computed((): Goods[] => {
    const found = together.found();
    return found?.goodsList.slice(0, found.boughtTogetherCount) ?? [];
  });
  const similar = computed((): Goods[] =>
    withoutProducts(alike.found()?.goodsList ?? [], boughtTogether.value),
  );
  const popular = computed((): Goods[] => {
    const sku = getSku();
    return sku
      ? withoutProducts(hottest.data.value ?? [], [sku, ...boughtTogether.value, ...similar.value])
      : [];
  });
  const loading = computed((): boolean => together.isLoading() || alike.isLoading() || hottest.loading.value);
  return { boughtTogether, similar, popular, loading };
}
