<script setup lang="ts">
/** All of a search's filters: category, brand, price, stock and attributes. */
import { xor } from 'es-toolkit';
import { nextTick, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Category } from '../../categories/category-tree';
import { scopeOf, type SearchState } from '../../search/search-state';
import type { LoadedSearch } from '../use-search-results';
import AttributeFacets from './AttributeFacets.vue';
import CategoryFacet from './CategoryFacet.vue';
import FacetCheckbox from './FacetCheckbox.vue';
import FacetOptions from './FacetOptions.vue';
import FacetSection from './FacetSection.vue';
import PriceFilter from './PriceFilter.vue';
import { brandOptions } from './facet-options';

const COLLAPSED_BRAND_COUNT = 6;

const { state, result } = defineProps<{
  state: SearchState;
  result?: LoadedSearch;
  path: Category[];
  loading: boolean;
}>();
const emit = defineEmits<{ change: [changes: Partial<SearchState>]; expand: [attrId: number] }>();
const { t } = useI18n();
const panel = useTemplateRef<HTMLElement>('panel');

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
          :collapsed-count="COLLAPSED_BRAND_COUNT"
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
      <AttributeFacets
        :key="scopeOf(result.searchState)"
        :state
        :result
        @change="emit('change', $event)"
        @expand="emit('expand', $event)"
      />
    </template>
    <template v-else-if="loading"><div v-for="line in 14" :key="line" class="skeleton" /></template>
    <p v-else>{{ t('filters.unavailable') }}</p>
  </div>
</template>

<style scoped>
.panel {
  padding: 2px 16px;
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
