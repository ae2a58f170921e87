<script setup lang="ts">
import { computed } from 'vue';
import { formatPrice } from '../../goods/format-price';

const { price } = defineProps<{ price: number }>();
const written = computed((): string => formatPrice(price));
</script>

<template>
  <span class="price">
    <small>{{ written.slice(0, 1) }}</small>
    <span>{{ written.slice(1, -3) }}</span>
    <small>{{ written.slice(-3) }}</small>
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
