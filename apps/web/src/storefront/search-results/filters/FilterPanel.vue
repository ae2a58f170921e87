<script setup lang="ts">
/** All of a search's filters: category, brand, price, stock and attributes. */
import type { AttributeFacet } from '@huojia/contracts';
import { isEqual, union, xor, xorBy } from 'es-toolkit';
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Category } from '../../categories/category-tree';
import { attributeKey, type SearchState } from '../../search/search-state';
import type { LoadedSearch } from '../use-search-results';
import CategoryFacet from './CategoryFacet.vue';
import FacetCheckbox from './FacetCheckbox.vue';
import FacetOptions from './FacetOptions.vue';
import FacetSection from './FacetSection.vue';
import PriceFilter from './PriceFilter.vue';
import { brandOptions, sortFacetsStably, valueOptions } from './facet-options';

const INITIALLY_OPEN_COUNT = 3;
const COLLAPSED_COUNT = 8;

const { state, result } = defineProps<{
  state: SearchState;
  result?: LoadedSearch;
  path: Category[];
  loading: boolean;
}>();
const emit = defineEmits<{ change: [changes: Partial<SearchState>] }>();
const { t } = useI18n();
const panel = useTemplateRef<HTMLElement>('panel');

const attributes = shallowRef<AttributeFacet[]>([]);
const isExpanded = ref(false);
let attributeOrder: number[] = [];

const scopeOf = (search?: LoadedSearch): unknown[] => [
  search?.searchState.keyword,
  search?.searchState.category,
];
const selectedValues = (attrId: number): string[] =>
  state.attributes.filter(({ id }) => id === attrId).map(({ value }) => value);
const visibleAttributes = computed((): AttributeFacet[] =>
  attributes.value.filter(
    ({ attrId }, index) => isExpanded.value || index < COLLAPSED_COUNT || selectedValues(attrId).length > 0,
  ),
);

watch(
  () => result,
  (current, previous) => {
    if (!isEqual(scopeOf(current), scopeOf(previous))) attributeOrder = [];
    attributes.value = sortFacetsStably(current?.attrsList ?? [], attributeOrder);
    attributeOrder = union(
      attributeOrder,
      attributes.value.map(({ attrId }) => attrId),
    );
  },
  { immediate: true },
);

// A re-render may move or remove the focused control, and the browser then drops focus, so restore it.
watch([() => result, () => state], async () => {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || !panel.value?.contains(focused)) return;
  await nextTick();
  if (document.activeElement === document.body) restoreFocus(focused);
});

function restoreFocus(control: HTMLElement): void {
  (control.isConnected ? control : panel.value)?.focus({ preventScroll: true });
}

function toggleValue(id: number, value: string): void {
  emit('change', { attributes: xorBy(state.attributes, [{ id, value }], attributeKey) });
}
</script>

<template>
  <div ref="panel" class="panel" tabindex="-1">
    <template v-if="result">
      <CategoryFacet
        :state
        :path
        :facets="result.categoryList"
        @toggle="emit('change', { subcategories: xor(state.subcategories, [$event]) })"
      />
      <FacetSection
        v-if="brandOptions(result.trademarkList).length > 0"
        :title="t('filters.brand')"
        default-open
      >
        <FacetOptions
          :name="t('filters.brand')"
          :options="brandOptions(result.trademarkList)"
          :selected="state.brands"
          @toggle="emit('change', { brands: xor(state.brands, [$event]) })"
        />
      </FacetSection>
      <FacetSection :title="t('filters.price')" default-open>
        <PriceFilter :state :range="result.priceRange" @change="emit('change', $event)" />
        <FacetCheckbox
          :label="t('filters.inStock')"
          :checked="state.inStock"
          @toggle="emit('change', { inStock: !state.inStock })"
        />
      </FacetSection>
      <FacetSection
        v-for="(facet, index) in visibleAttributes"
        :key="facet.attrId"
        :title="facet.attrName"
        :default-open="index < INITIALLY_OPEN_COUNT || selectedValues(facet.attrId).length > 0"
      >
        <FacetOptions
          :name="facet.attrName"
          :options="valueOptions(facet)"
          :selected="selectedValues(facet.attrId)"
          @toggle="toggleValue(facet.attrId, $event)"
        />
      </FacetSection>
      <button
        v-if="attributes.length > COLLAPSED_COUNT"
        type="button"
        class="button"
        :aria-expanded="isExpanded"
        @click="isExpanded = !isExpanded"
      >
        {{ t(isExpanded ? 'filters.fewer' : 'filters.more') }}
      </button>
    </template>
    <template v-else-if="loading"><div v-for="line in 14" :key="line" class="skeleton" /></template>
    <p v-else>{{ t('filters.unavailable') }}</p>
  </div>
</template>

<style scoped>
.panel {
  padding: 2px 16px;
}

.button {
  width: 100%;
  margin: 4px 0 14px;
}

.skeleton {
  height: 16px;
  margin: 24px 0;
}

.skeleton:nth-child(5n + 1) {
  width: 40%;
}

p {
  padding: 24px 0;
  color: var(--text-muted);
  text-align: center;
}
</style>
