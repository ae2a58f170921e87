<script setup lang="ts" generic="Key extends string | number">
import { computed, ref, shallowReactive } from 'vue';
import { useI18n } from 'vue-i18n';
import type { FacetOption } from './facet-options';
import MoreButton from './MoreButton.vue';
import TickBox from './TickBox.vue';

const COLLAPSED = 6;
const SEARCHABLE_FROM = 13;

const { options, chosen } = defineProps<{ name: string; options: FacetOption<Key>[]; chosen: Key[] }>();
const emit = defineEmits<{ toggle: [key: Key] }>();
const { t } = useI18n();

const expanded = ref(false);
const sought = ref('');
// A value from far down the list must not vanish at the moment that it is unticked.
const touched = shallowReactive(new Set<Key>());

const searchable = computed((): boolean => expanded.value && options.length >= SEARCHABLE_FROM);
const shown = computed((): FacetOption<Key>[] => {
  const part = searchable.value ? sought.value.trim().toLowerCase() : '';
  return options.filter(({ key, label }, place) =>
    expanded.value
      ? label.toLowerCase().includes(part)
      : place < COLLAPSED || chosen.includes(key) || touched.has(key),
  );
});

function toggle(key: Key): void {
  touched.add(key);
  emit('toggle', key);
}
</script>

<template>
  <input
    v-if="searchable"
    v-model="sought"
    type="search"
    class="field"
    :placeholder="t('filters.find', { name })"
    :aria-label="t('filters.find', { name })"
  />
  <div :class="{ long: searchable }">
    <TickBox
      v-for="{ key, label, count } in shown"
      :key
      :label
      :count
      :ticked="chosen.includes(key)"
      @toggle="toggle(key)"
    />
    <p v-if="shown.length === 0">{{ t('filters.noneFound') }}</p>
  </div>
  <MoreButton v-if="options.length > COLLAPSED" v-model="expanded" :count="options.length" />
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
  color: var(--ink-faint);
}
</style>
