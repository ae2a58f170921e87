<script setup lang="ts">
/** A price, with its currency sign and decimals in smaller type. */
import { computed } from 'vue';
import { currencySymbol, formatPrice } from '../../goods/format-price';

const { price } = defineProps<{ price: number }>();
const formatted = computed((): string => formatPrice(price));
</script>

<template>
  <span class="price">
    <small>{{ currencySymbol }}</small>
    <span>{{ formatted.slice(currencySymbol.length, -3) }}</span>
    <small>{{ formatted.slice(-3) }}</small>
  </span>
</template>

<style scoped>
.price {
  color: var(--brand);
  font-weight: 700;
  white-space: nowrap;
}

small {
  font-size: 0.64em;
}

small:first-child {
  margin-right: 0.1em;
}
</style>
