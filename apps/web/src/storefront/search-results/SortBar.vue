<script setup lang="ts">
/** The sort buttons. Clicking the price button again reverses its direction. */
import { useI18n } from 'vue-i18n';
import type { Sort } from '../search/search-state';
import SvgIcon from '../theme/SvgIcon.vue';

const SORTS: readonly Sort[] = ['best', 'sales', 'price-asc', 'newest', 'hot', 'reviews'];
const isByPrice = (sort?: Sort): boolean => sort?.startsWith('price') ?? false;

defineProps<{ sort?: Sort }>();
const emit = defineEmits<{ change: [sort: Sort] }>();
const { t } = useI18n();
</script>

<template>
  <div role="group" :aria-label="t('sort.label')">
    <button
      v-for="option in SORTS"
      :key="option"
      type="button"
      class="link"
      :aria-pressed="isByPrice(option) ? isByPrice(sort) : option === sort"
      @click="emit('change', option === 'price-asc' && sort === option ? 'price-desc' : option)"
    >
      {{ t(isByPrice(option) ? 'sort.price' : `sort.${option}`) }}
      <template v-if="isByPrice(option)">
        <SvgIcon :name="sort === 'price-asc' ? 'arrowUp' : sort === 'price-desc' ? 'arrowDown' : 'sort'" />
        <span v-if="sort && isByPrice(sort)" class="sr-only">{{ t(`sort.${sort}`) }}</span>
      </template>
    </button>
  </div>
</template>

<style scoped>
div {
  position: relative;
  display: flex;
  flex: 100 1 auto;
  flex-wrap: wrap;
  gap: 4px;
  padding: 6px;
}

button {
  display: flex;
  align-items: center;
  height: 34px;
  padding: 0 16px;
  border-radius: var(--radius-small);
  color: var(--text-secondary);
  white-space: nowrap;
}

button[aria-pressed='true'] {
  background: var(--brand-tint);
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
    padding: 0 4px;
  }
}
</style>
