<script setup lang="ts">
/** The active filters, each as a chip that removes it. */
import { without } from 'es-toolkit';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { formatPrice } from '../../goods/format-price';
import type { Category } from '../categories/category-tree';
import { focusContent } from '../navigation/scroll-and-focus';
import { NO_FILTERS, type SearchState } from '../search/search-state';
import SvgIcon from '../theme/SvgIcon.vue';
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

/** @param value undefined shows an ellipsis, for a name that is still loading, and '' shows the "unknown" label */
const chipText = (name: string, value?: string): string =>
  t('chips.named', { name, value: value === '' ? t('chips.unknown') : (value ?? '…') });

function priceText({ priceMin, priceMax }: SearchState): string | undefined {
  const [min, max] = [priceMin, priceMax].map((bound) =>
    bound === undefined ? undefined : formatPrice(bound).replace(/\.00$/, ''),
  );
  if (min && max) return `${min} – ${max}`;
  return min ? t('chips.from', { min }) : max && t('chips.upTo', { max });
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
  for (const attribute of state.attributes) {
    const name = result?.attrsList.find(({ attrId }) => attrId === attribute.id)?.attrName;
    add(name ? chipText(name, attribute.value) : attribute.value, {
      attributes: without(state.attributes, attribute),
    });
  }
  const price = priceText(state);
  if (price) add(chipText(t('filters.price'), price), { priceMin: undefined, priceMax: undefined });
  if (state.inStock) add(t('filters.inStock'), { inStock: false });
  // A keyword or category on its own is already the page's heading, so it gets no chip.
  return list.length === 1 && (state.keyword || state.category) ? [] : list;
});

function remove(removal: Chip['removal']): void {
  // The clicked chip is about to be removed, and focus would be lost with it.
  focusContent();
  emit('change', removal);
}

const clear = (): void => remove({ ...NO_FILTERS, category: state.keyword ? undefined : state.category });
</script>

<template>
  <div v-if="chips.length > 0" role="group" :aria-label="t('chips.label')">
    <button
      v-for="({ text, removal }, index) in chips"
      :key="index"
      type="button"
      class="chip"
      :aria-label="t('chips.remove', { text })"
      @click="remove(removal)"
    >
      <span class="truncate">{{ text }}</span>
      <SvgIcon name="close" />
    </button>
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

.chip {
  display: flex;
  gap: 6px;
  align-items: center;
  max-width: min(100%, 24em);
  height: 30px;
  padding: 0 10px 0 12px;
  border: 1px solid #efc4bc;
  border-radius: 99px;
  background: var(--brand-tint);
  color: var(--brand-dark);
}

.chip:hover {
  border-color: var(--brand);
}

.icon {
  font-size: 11px;
}

.clear {
  height: 30px;
  padding: 0 6px;
  color: var(--text-secondary);
}
</style>
