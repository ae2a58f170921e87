<script setup lang="ts">
/** Holds the filters on a phone. Its main button also applies the ranges that have been typed. */
import { nextTick } from 'vue';
import { useI18n } from 'vue-i18n';
import { NO_FILTERS, type SearchState } from '../../search/search-state';
import SideDrawer from '../../theme/SideDrawer.vue';
import { provideRangeForms } from './range-forms';

type Changes = Partial<SearchState>;

const { navigate } = defineProps<{
  totalText: string;
  /** Resolves once the page has the changed state. */
  navigate: (changes: Changes) => Promise<unknown>;
}>();
defineSlots<{ default: (props: { change: (changes: Changes) => void }) => unknown }>();
const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();
const rangeForms = provideRangeForms();
let navigation: Promise<unknown> | undefined;

function change(changes: Changes): void {
  navigation = navigate(changes);
}

function reset(): void {
  for (const form of rangeForms) form.discardEdits();
  change(NO_FILTERS);
}

async function showResults(close: () => void): Promise<void> {
  const forms = [...rangeForms];
  if (!forms.every((form) => form.validate())) return;
  for (const form of forms) {
    form.applyIfEdited();
    // Each change is made to the page's state, so the next must wait until the state has this one.
    await navigation;
    await nextTick();
  }
  close();
}
</script>

<template>
  <SideDrawer side="right" :title="t('filters.title')" @close="emit('close')">
    <slot :change />
    <template #actions="{ close }">
      <button type="button" class="button" @click="reset">{{ t('filters.reset') }}</button>
      <button type="button" class="button primary" aria-live="polite" @click="showResults(close)">
        {{ totalText ? t('filters.show', { total: totalText }) : t('layout.close') }}
      </button>
    </template>
  </SideDrawer>
</template>
