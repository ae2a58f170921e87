<script setup lang="ts">
/** A sale's price beside the usual price, and a bar of its remaining stock. */
import type { Sale } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { formatPrice } from '../../goods/format-price';
import PriceTag from '../cards/PriceTag.vue';

defineProps<{ sale: Sale }>();
const { t, n } = useI18n();
</script>

<template>
  <div>
    <p class="prices">
      <PriceTag :price="sale.price" />
      <span v-if="sale.usualPrice > sale.price" class="muted">
        {{ t('sales.usualPrice') }} <s>{{ formatPrice(sale.usualPrice) }}</s>
      </span>
      <span v-else-if="sale.usualPrice < sale.price" class="muted">
        {{ t('sales.cheaper', { price: formatPrice(sale.usualPrice) }) }}
      </span>
    </p>
    <div class="stock-bar"><div :style="{ width: `${(100 * sale.remaining) / sale.stock}%` }" /></div>
    <p class="muted">{{ t('sales.left', { remaining: n(sale.remaining), stock: n(sale.stock) }) }}</p>
  </div>
</template>

<style scoped>
.prices {
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
  align-items: baseline;
}

.stock-bar {
  margin: 4px 0 6px;
  overflow: hidden;
  border-radius: 99px;
  background: var(--border);
}

.stock-bar div {
  height: 6px;
  background: var(--brand);
  transition: width var(--transition-fast);
}
</style>
