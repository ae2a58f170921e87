<script setup lang="ts">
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
      <span v-if="sale.usualPrice > sale.price" class="faint">
        {{ t('sales.usualPrice') }} <s>{{ formatPrice(sale.usualPrice) }}</s>
      </span>
      <span v-else-if="sale.usualPrice < sale.price" class="faint">
        {{ t('sales.cheaper', { price: formatPrice(sale.usualPrice) }) }}
      </span>
    </p>
    <div class="gauge"><div :style="{ width: `${(100 * sale.remaining) / sale.stock}%` }" /></div>
    <p class="faint">{{ t('sales.left', { remaining: n(sale.remaining), stock: n(sale.stock) }) }}</p>
  </div>
</template>

<style scoped>
.prices {
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
  align-items: baseline;
}

.gauge {
  margin: 4px 0 6px;
  overflow: hidden;
  border-radius: 99px;
  background: var(--line);
}

.gauge div {
  height: 6px;
  background: var(--brand);
  transition: width var(--quick);
}
</style>
