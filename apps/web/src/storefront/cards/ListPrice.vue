<script setup lang="ts">
/** A struck-through price. Screen readers do not announce `<del>`, so hidden words say what it is. */
import { useI18n } from 'vue-i18n';
import { formatShortPrice } from '../../goods/format-price';

defineProps<{ price: number }>();
const { t } = useI18n();
</script>

<template>
  <span class="list-price">
    <span class="sr-only">{{ `${t('goods.listPrice')} ` }}</span>
    <del>{{ formatShortPrice(price) }}</del>
  </span>
</template>

<style scoped>
.list-price {
  position: relative;
  color: var(--text-muted);
  white-space: nowrap;
}
</style>
