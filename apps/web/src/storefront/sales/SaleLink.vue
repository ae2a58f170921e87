<script setup lang="ts">
/** Links to a flash sale that still has units of this SKU, if there is one. */
import type { Sale, SkuId } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { request } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';
import { formatPrice } from '../../goods/format-price';

const { skuId } = defineProps<{ skuId: SkuId }>();
const { t } = useI18n();
const { data: sales } = useAsyncData((signal) => request<Sale[]>('/api/activity/sales', { signal }));
const sale = computed((): Sale | undefined =>
  sales.value?.find((candidate) => candidate.skuId === skuId && candidate.remaining > 0),
);
</script>

<template>
  <RouterLink v-if="sale" class="button primary" :to="`/sales/${sale.id}`">{{
    t('sales.holdsUnits', { price: formatPrice(sale.price) })
  }}</RouterLink>
</template>
