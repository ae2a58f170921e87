<script setup lang="ts">
/** How the keyword was understood, as chips that each undo one part, and the way to and from a literal search. */
import type { Interpretation } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { focusContent } from '../navigation/scroll-and-focus';
import type { SearchState } from '../search/search-state';
import RemovableChip from './RemovableChip.vue';
import { usePriceText } from './use-range-text';
import type { LoadedSearch } from './use-search-results';

defineProps<{ result: LoadedSearch }>();
const emit = defineEmits<{ change: [changes: Partial<SearchState>] }>();
const { t } = useI18n();
const priceText = usePriceText();

function chipText(entry: Interpretation): string {
  // A label such as 黑色 or "no sugar" says what it is.
  if (entry.type === 'attribute' || entry.type === 'exclusion') return entry.label;
  return t('chips.named', {
    name: t(`interpretation.${entry.type}`),
    value: priceText(entry) ?? entry.label,
  });
}

function change(changes: Partial<SearchState>): void {
  // The clicked button is about to be removed, and focus would be lost with it.
  focusContent();
  emit('change', changes);
}
</script>

<template>
  <div v-if="result.searchState.literal" role="group" :aria-label="t('interpretation.label')">
    <p>{{ t('interpretation.asTyped') }}</p>
    <button type="button" class="switch link" @click="change({ literal: false })">
      {{ t('interpretation.searchByMeaning') }}
    </button>
  </div>
  <div v-else-if="result.interpretation.length > 0" role="group" :aria-label="t('interpretation.label')">
    <p>{{ t('interpretation.understoodAs') }}</p>
    <RemovableChip
      v-for="(entry, index) in result.interpretation"
      :key="index"
      :text="chipText(entry)"
      @click="change(entry.without)"
    />
    <button type="button" class="switch link" @click="change({ literal: true })">
      {{ t('interpretation.searchAsTyped') }}
    </button>
  </div>
</template>

<style scoped>
div {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  align-items: center;
  margin-top: 12px;
  font-size: 13px;
}

p {
  color: var(--text-muted);
}

.switch {
  min-height: 30px;
  color: var(--text-secondary);
  text-decoration: underline;
  text-underline-offset: 3px;
}
</style>
