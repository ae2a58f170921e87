<script setup lang="ts">
import type { Sale, SkuId } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { call } from '../../api/call';
import { useLatest } from '../../api/use-latest';
import { formatPrice } from '../../goods/format-price';

const { skuId } = defineProps<{ skuId: SkuId }>();
const { t } = useI18n();
const { data: sales } = useLatest(
  () => null,
  (_, signal) => call<Sale[]>('/api/activity/sales', { signal }),
);
const sale = computed((): Sale | undefined =>
  sales.value?.find((each) => each.skuId === skuId && each.remaining > 0),
);
</script>

<template>
  <RouterLink v-if="sale" class="button primary" :to="`/sales/${sale.id}`">{{
    t('sales.holdsUnits', { price: formatPrice(sale.price) })
  }}</RouterLink>
</template>
