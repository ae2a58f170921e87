<script setup lang="ts">
import { without } from 'es-toolkit';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { formatPrice } from '../../goods/format-price';
import type { Category } from '../categories/category-tree';
import LineIcon from '../look/LineIcon.vue';
import { focusContent } from '../navigation/arrival';
import { NO_FILTERS, type ListState } from './list-state';
import type { Answer } from './use-list';

interface Chip {
  text: string;
  removal: Partial<ListState>;
}

const { state, answer, path } = defineProps<{ state: ListState; answer?: Answer; path: Category[] }>();
const emit = defineEmits<{ change: [changes: Partial<ListState>] }>();
const { t } = useI18n();

const named = (name: string, value?: string): string =>
  t('chips.named', { name, value: value === '' ? t('chips.unknown') : (value ?? '…') });

function priceText({ priceMin, priceMax }: ListState): string | undefined {
  const [min, max] = [priceMin, priceMax].map((bound) =>
    bound === undefined ? undefined : formatPrice(bound).replace(/\.00$/, ''),
  );
  if (min && max) return `${min} – ${max}`;
  return min ? t('chips.from', { min }) : max && t('chips.upTo', { max });
}

const chips = computed((): Chip[] => {
  const all: Chip[] = [];
  const add = (text: string, removal: Chip['removal']): number => all.push({ text, removal });
  if (state.keyword) add(named(t('chips.keyword'), state.keyword), { keyword: '' });
  if (state.category)
    add(named(t('filters.category'), path.at(-1)?.name ?? (answer && '')), {
      category: undefined,
      subcategories: [],
    });
  for (const id of state.subcategories) {
    const name = answer?.categoryList.find(({ categoryId }) => categoryId === id)?.categoryName;
    add(named(t('filters.category'), name), { subcategories: without(state.subcategories, id) });
  }
  for (const id of state.brands) {
    const name = answer?.trademarkList.find(({ tmId }) => tmId === id)?.tmName;
    add(named(t('filters.brand'), name), { brands: without(state.brands, id) });
  }
  for (const chosen of state.attributes) {
    const name = answer?.attrsList.find(({ attrId }) => attrId === chosen.id)?.attrName;
    add(name ? named(name, chosen.value) : chosen.value, { attributes: without(state.attributes, chosen) });
  }
  const price = priceText(state);
  if (price) add(named(t('filters.price'), price), { priceMin: undefined, priceMax: undefined });
  if (state.inStock) add(t('filters.inStock'), { inStock: false });
  // Alone, the keyword or the category is the page's heading, and no refinement of it.
  return all.length === 1 && (state.keyword || state.category) ? [] : all;
});

function remove(removal: Chip['removal']): void {
  // The pressed button is about to go.
  focusContent();
  emit('change', removal);
}

const clear = (): void => remove({ ...NO_FILTERS, category: state.keyword ? undefined : state.category });
</script>

<template>
  <div v-if="chips.length > 0" role="group" :aria-label="t('chips.label')">
    <button
      v-for="({ text, removal }, place) in chips"
      :key="place"
      type="button"
      class="chip"
      :aria-label="t('chips.remove', { text })"
      @click="remove(removal)"
    >
      <span class="one-line">{{ text }}</span>
      <LineIcon name="close" />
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
  background: var(--brand-wash);
  color: var(--brand-deep);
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
  color: var(--ink-soft);
}
</style>
