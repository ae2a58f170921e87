<script setup lang="ts">
/** What else decides a SKU's price for shoppers: its list price, and a scheduled price that is in force. */
import type { Sku } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { formatPrice } from '../../goods/format-price';
import { formatTime } from '../../i18n/format-time';

defineProps<{ sku: Pick<Sku, 'listPrice' | 'scheduledPrice'> }>();
const { t, locale } = useI18n();
</script>

<template>
  <span v-if="sku.listPrice !== null">{{ t('goods.listPrice') }} {{ formatPrice(sku.listPrice) }}</span>
  <span v-if="sku.scheduledPrice" class="scheduled">
    {{ t('goods.scheduledPrice', { price: formatPrice(sku.scheduledPrice.price) }) }}
    <template v-if="sku.scheduledPrice.endTime"
      >· {{ t('periods.until', { end: formatTime(sku.scheduledPrice.endTime, locale) }) }}</template
    >
  </span>
</template>

<style scoped>
.scheduled {
  color: var(--el-color-primary);
}
</style>
