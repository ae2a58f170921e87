<script setup lang="ts">
/** An item page's link to a running flash sale of its product, or to a coming one that holds all its units. */
import type { Sale, Sku } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { formatPrice } from '../../goods/format-price';
import { formatTime } from '../../i18n/format-time';
import { useFlashSales } from '../cards/use-flash-sales';
import SvgIcon from '../theme/SvgIcon.vue';

const { sku, isSoldOut } = defineProps<{ sku: Sku; isSoldOut: boolean }>();
const { t, locale } = useI18n();
const { running, holdingUnits } = useFlashSales(() => sku);

const sale = computed((): Sale | undefined => {
  if (running.value?.skuId === sku.id) return running.value;
  // The SKU may be out of stock only because a flash sale has reserved its units.
  return (isSoldOut ? holdingUnits.value : undefined) ?? running.value;
});

function describe({ id, skuId, skuName, price, endTime }: Sale): string {
  const terms = { price: formatPrice(price), name: skuName, time: formatTime(endTime, locale.value) };
  if (skuId !== sku.id) return t('sales.variantOnSale', terms);
  return t(id === running.value?.id ? 'sales.runningUntil' : 'sales.holdsUnits', terms);
}
</script>

<template>
  <RouterLink v-if="sale" :to="`/sales/${sale.id}`">
    <SvgIcon name="bolt" /><span>{{ describe(sale) }}</span
    ><SvgIcon name="right" />
  </RouterLink>
</template>

<style scoped>
a {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 10px 16px;
  border-radius: var(--radius);
  background: var(--brand);
  color: #fff;
  font-weight: 600;
}

a:hover {
  background: var(--brand-dark);
}

span {
  flex: 1;
}
</style>
