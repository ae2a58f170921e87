<script setup lang="ts">
import type { AttributeFacet } from '@huojia/contracts';
import { isEqual, union, xor, xorBy } from 'es-toolkit';
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Category } from '../../categories/category-tree';
import { attributeKey, type ListState } from '../list-state';
import type { Answer } from '../use-list';
import CategoryFacet from './CategoryFacet.vue';
import { brandOptions, inSteadyOrder, valueOptions } from './facet-options';
import FacetChoices from './FacetChoices.vue';
import FacetSection from './FacetSection.vue';
import PriceRange from './PriceRange.vue';
import TickBox from './TickBox.vue';

const OPEN_ATTRIBUTES = 3;
const LISTED_ATTRIBUTES = 8;

const { state, answer } = defineProps<{
  state: ListState;
  answer?: Answer;
  path: Category[];
  loading: boolean;
}>();
const emit = defineEmits<{ change: [changes: Partial<ListState>] }>();
const { t } = useI18n();
const panel = useTemplateRef<HTMLElement>('panel');

const attributes = shallowRef<AttributeFacet[]>([]);
const listsAll = ref(false);
let order: number[] = [];

const scopeOf = (of?: Answer): unknown[] => [of?.asked.keyword, of?.asked.category];
const chosenOf = (attrId: number): string[] =>
  state.attributes.filter(({ id }) => id === attrId).map(({ value }) => value);
const listed = computed((): AttributeFacet[] =>
  attributes.value.filter(
    ({ attrId }, place) => listsAll.value || place < LISTED_ATTRIBUTES || chosenOf(attrId).length > 0,
  ),
);

watch(
  () => answer,
  (now, before) => {
    if (!isEqual(scopeOf(now), scopeOf(before))) order = [];
    attributes.value = inSteadyOrder(now?.attrsList ?? [], order);
    order = union(
      order,
      attributes.value.map(({ attrId }) => attrId),
    );
  },
  { immediate: true },
);

// A render may move or remove the focused control, and the browser then drops the focus.
watch([() => answer, () => state], async () => {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || !panel.value?.contains(focused)) return;
  await nextTick();
  if (document.activeElement === document.body) keepFocus(focused);
});

function keepFocus(control: HTMLElement): void {
  (control.isConnected ? control : panel.value)?.focus({ preventScroll: true });
}

function toggleValue(id: number, value: string): void {
  emit('change', { attributes: xorBy(state.attributes, [{ id, value }], attributeKey) });
}
</script>

<template>
  <div ref="panel" class="panel" tabindex="-1">
    <template v-if="answer">
      <CategoryFacet
        :state
        :path
        :choices="answer.categoryList"
        @toggle="emit('change', { subcategories: xor(state.subcategories, [$event]) })"
      />
      <FacetSection
        v-if="brandOptions(answer.trademarkList).length > 0"
        :title="t('filters.brand')"
        start-open
      >
        <FacetChoices
          :name="t('filters.brand')"
          :options="brandOptions(answer.trademarkList)"
          :chosen="state.brands"
          @toggle="emit('change', { brands: xor(state.brands, [$event]) })"
        />
      </FacetSection>
      <FacetSection :title="t('filters.price')" start-open>
        <PriceRange :state :range="answer.priceRange" @change="emit('change', $event)" />
        <TickBox
          :label="t('filters.inStock')"
          :ticked="state.inStock"
          @toggle="emit('change', { inStock: !state.inStock })"
        />
      </FacetSection>
      <FacetSection
        v-for="(facet, place) in listed"
        :key="facet.attrId"
        :title="facet.attrName"
        :start-open="place < OPEN_ATTRIBUTES || chosenOf(facet.attrId).length > 0"
      >
        <FacetChoices
          :name="facet.attrName"
          :options="valueOptions(facet)"
          :chosen="chosenOf(facet.attrId)"
          @toggle="toggleValue(facet.attrId, $event)"
        />
      </FacetSection>
      <button
        v-if="attributes.length > LISTED_ATTRIBUTES"
        type="button"
        class="button"
        :aria-expanded="listsAll"
        @click="listsAll = !listsAll"
      >
        {{ t(listsAll ? 'filters.fewer' : 'filters.more') }}
      </button>
    </template>
    <template v-else-if="loading"><div v-for="line in 14" :key="line" class="bone" /></template>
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

.bone {
  height: 16px;
  margin: 24px 0;
}

.bone:nth-child(5n + 1) {
  width: 40%;
}

p {
  padding: 24px 0;
  color: var(--ink-faint);
  text-align: center;
}
</style>
