/** A page fetches the flash sales once, for all its cards. They are optional, so nothing waits for them. */
import type { Sale, SkuId } from '@huojia/contracts';
import { uniq } from 'es-toolkit';
import { computed, inject, provide, type ComputedRef, type InjectionKey } from 'vue';
import { request } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';
import { pickRunningSale } from '../../sales/pick-sale';
import { useServerTime } from '../../sales/use-server-time';
import { fetchProductIds } from './product-ids';

interface SkuRef {
  id: SkuId;
  spuId: number;
}

interface FlashSales {
  /** The sales of any SKU of the same product. */
  salesOf: (sku: SkuRef) => Sale[];
  now: ComputedRef<number | undefined>;
}

const FLASH_SALES: InjectionKey<FlashSales> = Symbol('flash sales');

/** @param subject what the page is about. The sales are fetched again when it changes */
export function provideFlashSales(subject: () => unknown = () => null): void {
  const { data: sales } = useAsyncData(subject, (_, signal) =>
    request<Sale[]>('/api/activity/sales', { signal }),
  );
  const { data: productIds } = useAsyncData(
    () => uniq(sales.value?.map(({ skuId }) => skuId) ?? []),
    fetchProductIds,
  );
  provide(FLASH_SALES, {
    salesOf: ({ id, spuId }) =>
      sales.value?.filter(({ skuId }) => skuId === id || productIds.value?.get(skuId) === spuId) ?? [],
    now: useServerTime(() => Boolean(sales.value?.length)),
  });
}

interface SkuSales {
  /** It may be for another variant of the product. */
  running: ComputedRef<Sale | undefined>;
  /** A sale that has units of this very SKU, and may not have started. */
  holdingUnits: ComputedRef<Sale | undefined>;
}

export function useFlashSales(sku: () => SkuRef): SkuSales {
  const page = inject(FLASH_SALES);
  const sales = computed((): Sale[] => page?.salesOf(sku()) ?? []);
  // Only goods that have a sale read the clock, so a tick costs the other cards nothing.
  const now = computed((): number | undefined => (sales.value.length > 0 ? page?.now.value : undefined));
  return {
    running: computed(() =>
      now.value === undefined ? undefined : pickRunningSale(sales.value, sku().id, now.value),
    ),
    holdingUnits: computed(() =>
      sales.value.find(
        ({ skuId, remaining, endTime }) =>
          skuId === sku().id && remaining > 0 && Date.parse(endTime) > (now.value ?? Infinity),
      ),
    ),
  };
}
