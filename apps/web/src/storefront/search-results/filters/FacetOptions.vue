<script setup lang="ts" generic="Key extends string | number">
/** A facet's checkboxes. A long list starts collapsed, and can be expanded and searched. */
import { computed, ref, shallowReactive, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import FacetCheckbox from './FacetCheckbox.vue';
import ShowMoreButton from './ShowMoreButton.vue';
import type { FacetOption } from './facet-options';

const MIN_SEARCHABLE_COUNT = 13;

const { options, selected, collapsedCount, hasMore } = defineProps<{
  name: string;
  options: FacetOption<Key>[];
  selected: Key[];
  collapsedCount: number;
  /** Whether the server has further options, which `expand` asks for. */
  hasMore?: boolean;
}>();
const emit = defineEmits<{ toggle: [key: Key]; expand: [] }>();
const { t } = useI18n();

const expanded = ref(false);
const filterText = ref('');
// Toggled values stay visible, so that one from far down the list does not vanish as soon as it is unchecked.
const toggledLabels = shallowReactive(new Map<Key, string>());

/** The server lists a rare value only while it is checked. */
const unlistedOptions = computed((): FacetOption<Key>[] =>
  Array.from(toggledLabels, ([key, label]) => ({ key, label })).filter(
    ({ key }) => hasMore && !options.some((option) => option.key === key),
  ),
);
const searchable = computed((): boolean => expanded.value && options.length >= MIN_SEARCHABLE_COUNT);
const visibleOptions = computed((): FacetOption<Key>[] => {
  const needle = searchable.value ? filterText.value.trim().toLowerCase() : '';
  return [...options, ...unlistedOptions.value].filter(({ key, label }, index) =>
    expanded.value
      ? label.toLowerCase().includes(needle)
      : index < collapsedCount || selected.includes(key) || toggledLabels.has(key),
  );
});

watch(
  () => expanded.value && hasMore,
  (isIncomplete) => {
    if (isIncomplete) emit('expand');
  },
);

function toggle(key: Key, label: string): void {
  toggledLabels.set(key, label);
  emit('toggle', key);
}
</script>

<template>
  <input
    v-if="searchable"
    v-model="filterText"
    type="search"
    class="field"
    :placeholder="t('filters.find', { name })"
    :aria-label="t('filters.find', { name })"
  />
  <div :class="{ long: searchable }">
    <FacetCheckbox
      v-for="{ key, label, count } in visibleOptions"
      :key
      :label
      :count
      :checked="selected.includes(key)"
      @toggle="toggle(key, label)"
    />
    <p v-if="visibleOptions.length === 0">{{ t('filters.noneFound') }}</p>
  </div>
  <ShowMoreButton
    v-if="hasMore || options.length > collapsedCount"
    v-model="expanded"
    :count="hasMore ? undefined : options.length"
  />
</template>

<style scoped>
.long {
  max-height: 290px;
  margin: 6px -8px 0 -4px;
  padding: 0 8px 0 4px;
  overflow-y: auto;
  scrollbar-width: thin;
}

p {
  padding: 6px 0;
  color: var(--text-muted);
}
</style>
