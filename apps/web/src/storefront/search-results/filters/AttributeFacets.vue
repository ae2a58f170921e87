<script setup lang="ts">
/** The attribute filters, in the server's order, and the further attributes that a shopper can add to them. */
import { xorBy } from 'es-toolkit';
import { shallowReactive, useTemplateRef, watch } from 'vue';
import { attributeKey } from '../../search/attribute-filters';
import type { SearchState } from '../../search/search-state';
import type { LoadedSearch } from '../use-search-results';
import AttributeRangeFilter from './AttributeRangeFilter.vue';
import FacetOptions from './FacetOptions.vue';
import FacetSection from './FacetSection.vue';
import MoreAttributes from './MoreAttributes.vue';
import { valueOptions } from './facet-options';

const INITIALLY_OPEN_COUNT = 3;
/** The server picks this many common values and lists them by size, so showing fewer could hide the commonest. */
const COLLAPSED_VALUE_COUNT = 12;

const { state, result } = defineProps<{ state: SearchState; result: LoadedSearch }>();
const emit = defineEmits<{ change: [changes: Partial<SearchState>]; expand: [attrId: number] }>();
const root = useTemplateRef<HTMLElement>('root');
const addedIds = shallowReactive(new Set<number>());
let awaitedId: number | undefined;

const selectedValues = (attrId: number): string[] =>
  state.attributes.filter(({ id }) => id === attrId).map(({ value }) => value);
const isInUse = (attrId: number): boolean =>
  addedIds.has(attrId) || [...state.attributes, ...state.ranges].some(({ id }) => id === attrId);

function toggleValue(id: number, value: string): void {
  emit('change', { attributes: xorBy(state.attributes, [{ id, value }], attributeKey) });
}

function add(attrId: number): void {
  addedIds.add(attrId);
  awaitedId = attrId;
  emit('expand', attrId);
}

// The pressed button gives way to the attribute's section, so focus follows it there.
watch(
  () => result,
  () => {
    if (awaitedId) root.value?.querySelector<HTMLElement>(`[data-attr-id="${awaitedId}"] button`)?.focus();
    awaitedId = undefined;
  },
  { flush: 'post' },
);
</script>

<template>
  <div ref="root">
    <FacetSection
      v-for="(facet, index) in result.attrsList.filter(({ attrName }) => attrName !== '')"
      :key="facet.attrId"
      :data-attr-id="facet.attrId"
      :title="facet.attrName"
      :default-open="index < INITIALLY_OPEN_COUNT || isInUse(facet.attrId)"
    >
      <AttributeRangeFilter :facet :ranges="state.ranges" @change="emit('change', { ranges: $event })" />
      <FacetOptions
        :name="facet.attrName"
        :options="valueOptions(facet)"
        :selected="selectedValues(facet.attrId)"
        :collapsed-count="COLLAPSED_VALUE_COUNT"
        :has-more="facet.hasMore"
        @toggle="toggleValue(facet.attrId, $event)"
        @expand="emit('expand', facet.attrId)"
      />
    </FacetSection>
    <MoreAttributes v-if="result.moreAttrs.length > 0" :attributes="result.moreAttrs" @add="add" />
  </div>
</template>

<style scoped>
.section:first-child {
  border-top: 1px solid var(--border);
}
</style>
