<script setup lang="ts">
/** The active filters, each as a chip that removes it. */
import { without } from 'es-toolkit';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Category } from '../categories/category-tree';
import { focusContent } from '../navigation/scroll-and-focus';
import { NO_FILTERS, type SearchState } from '../search/search-state';
import RemovableChip from './RemovableChip.vue';
import { usePriceText, useRangeText } from './use-range-text';
import type { LoadedSearch } from './use-search-results';

interface Chip {
  text: string;
  removal: Partial<SearchState>;
}

const { state, result, path } = defineProps<{
  state: SearchState;
  result?: LoadedSearch;
  path: Category[];
}>();
const emit = defineEmits<{ change: [changes: Partial<SearchState>] }>();
const { t } = useI18n();
const priceText = usePriceText();
const rangeText = useRangeText();

/** @param value undefined shows an ellipsis, for a name that is still loading, and '' shows the "unknown" label */
const chipText = (name: string, value?: string): string =>
  t('chips.named', { name, value: value === '' ? t('chips.unknown') : (value ?? '…') });

function attributeText(id: number, value: string): string {
  const name =
    result && [...result.attrsList, ...result.moreAttrs].find(({ attrId }) => attrId === id)?.attrName;
  return name ? chipText(name, value) : value;
}

const chips = computed((): Chip[] => {
  const list: Chip[] = [];
  const add = (text: string, removal: Chip['removal']): number => list.push({ text, removal });
  if (state.keyword) add(chipText(t('chips.keyword'), state.keyword), { keyword: '' });
  if (state.category)
    add(chipText(t('filters.category'), path.at(-1)?.name ?? (result && '')), {
      category: undefined,
      subcategories: [],
    });
  for (const id of state.subcategories) {
    const name = result?.categoryList.find(({ categoryId }) => categoryId === id)?.categoryName;
    add(chipText(t('filters.category'), name), { subcategories: without(state.subcategories, id) });
  }
  for (const id of state.brands) {
    const name = result?.trademarkList.find(({ tmId }) => tmId === id)?.tmName;
    add(chipText(t('filters.brand'), name), { brands: without(state.brands, id) });
  }
  for (const tag of state.tags) add(chipText(t('filters.tag'), tag), { tags: without(state.tags, tag) });
  for (const attribute of state.attributes)
    add(attributeText(attribute.id, attribute.value), { attributes: without(state.attributes, attribute) });
  for (const range of state.ranges) {
    const bounds = rangeText(range, (bound) => `${bound}${range.unit}`) ?? '';
    add(attributeText(range.id, bounds), { ranges: without(state.ranges, range) });
  }
  const price = priceText(state);
  if (price) add(chipText(t('filters.price'), price), { priceMin: undefined, priceMax: undefined });
  if (state.inStock) add(t('filters.inStock'), { inStock: false });
  // A keyword or category on its own is already the page's heading, so it gets no chip.
  return list.length === 1 && !state.collection && (state.keyword || state.category) ? [] : list;
});

function remove(removal: Chip['removal']): void {
  // The clicked chip is about to be removed, and focus would be lost with it.
  focusContent();
  emit('change', removal);
}

/** Removes everything but what the page's heading names. */
function clear(): void {
  if (state.collection) remove({ ...NO_FILTERS, keyword: '', category: undefined });
  else remove({ ...NO_FILTERS, category: state.keyword ? undefined : state.category });
}
</script>

<template>
  <div v-if="chips.length > 0" role="group" :aria-label="t('chips.label')">
    <RemovableChip v-for="({ text, removal }, index) in chips" :key="index" :text @click="remove(removal)" />
    <button type="button" class="clear link" @click="clear">{{ t('chips.clear') }}</button>
  </div>
</template>

<style scoped>
div {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  margin-top: 12px;
  font-size: 13px;
}

.clear {
  height: 30px;
  padding: 0 6px;
  color: var(--text-secondary);
}
</style>
