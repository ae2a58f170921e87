<script setup lang="ts" generic="Key extends string | number">
/** A facet's checkboxes. A long list starts collapsed, and can be expanded and searched. */
import { computed, ref, shallowReactive } from 'vue';
import { useI18n } from 'vue-i18n';
import FacetCheckbox from './FacetCheckbox.vue';
import ShowMoreButton from './ShowMoreButton.vue';
import type { FacetOption } from './facet-options';

const COLLAPSED_COUNT = 6;
const MIN_SEARCHABLE_COUNT = 13;

const { options, selected } = defineProps<{ name: string; options: FacetOption<Key>[]; selected: Key[] }>();
const emit = defineEmits<{ toggle: [key: Key] }>();
const { t } = useI18n();

const expanded = ref(false);
const filterText = ref('');
// Toggled values stay visible, so that one from far down the list does not vanish as soon as it is unchecked.
const toggledKeys = shallowReactive(new Set<Key>());

const searchable = computed((): boolean => expanded.value && options.length >= MIN_SEARCHABLE_COUNT);
const visibleOptions = computed((): FacetOption<Key>[] => {
  const needle = searchable.value ? filterText.value.trim().toLowerCase() : '';
  return options.filter(({ key, label }, index) =>
    expanded.value
      ? label.toLowerCase().includes(needle)
      : index < COLLAPSED_COUNT || selected.includes(key) || toggledKeys.has(key),
  );
});

function toggle(key: Key): void {
  toggledKeys.add(key);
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
      @toggle="toggle(key)"
    />
    <p v-if="visibleOptions.length === 0">{{ t('filters.noneFound') }}</p>
  </div>
  <ShowMoreButton v-if="options.length > COLLAPSED_COUNT" v-model="expanded" :count="options.length" />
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
