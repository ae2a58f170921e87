<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import LineIcon from '../look/LineIcon.vue';
import type { Sort } from './list-state';

const SORTS: readonly Sort[] = ['best', 'sales', 'price-asc', 'newest', 'hot', 'reviews'];
const isByPrice = (sort: Sort): boolean => sort.startsWith('price');

defineProps<{ sort: Sort }>();
const emit = defineEmits<{ change: [sort: Sort] }>();
const { t } = useI18n();
</script>

<template>
  <div role="group" :aria-label="t('sort.label')">
    <button
      v-for="each in SORTS"
      :key="each"
      type="button"
      class="link"
      :aria-pressed="isByPrice(each) ? isByPrice(sort) : each === sort"
      @click="emit('change', each === 'price-asc' && sort === each ? 'price-desc' : each)"
    >
      {{ t(isByPrice(each) ? 'sort.price' : `sort.${each}`) }}
      <template v-if="isByPrice(each)">
        <LineIcon :name="sort === 'price-asc' ? 'rising' : sort === 'price-desc' ? 'falling' : 'either'" />
        <span v-if="isByPrice(sort)" class="unseen">{{ t(`sort.${sort}`) }}</span>
      </template>
    </button>
  </div>
</template>

<style scoped>
div {
  position: relative;
  display: flex;
  flex: 1;
  gap: 4px;
  padding: 6px;
  overflow-x: auto;
  scrollbar-width: none;
}

button {
  display: flex;
  align-items: center;
  height: 34px;
  padding: 0 16px;
  border-radius: var(--radius-small);
  color: var(--ink-soft);
  white-space: nowrap;
}

button[aria-pressed='true'] {
  background: var(--brand-wash);
  color: var(--brand);
  font-weight: 600;
}

@media (max-width: 859px) {
  div {
    gap: 0;
  }

  button {
    flex: 1 0 auto;
    justify-content: center;
    padding: 0 6px;
  }
}
</style>
