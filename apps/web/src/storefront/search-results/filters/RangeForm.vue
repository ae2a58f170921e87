<script setup lang="ts">
/** Two fields for the bounds of a range. Either may be left empty. */
import { ref, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { orderBounds, type Bounds } from '../../search/range-bounds';
import { registerRangeForm } from './range-forms';

const { bounds, parse } = defineProps<{
  bounds?: Bounds;
  parse: (text: string) => number | undefined;
  labels: Record<keyof Bounds | 'invalid', string>;
  placeholders?: Record<keyof Bounds, string>;
  unit?: string;
  inputmode: 'decimal' | 'text';
}>();
const emit = defineEmits<{ change: [bounds: Bounds] }>();
const { t } = useI18n();

const form = useTemplateRef<HTMLElement>('form');
const minText = ref('');
const maxText = ref('');
const hasError = ref(false);
const isInvalid = (text: string): boolean => text.trim() !== '' && parse(text) === undefined;

const typedBounds = (): Bounds => orderBounds(parse(minText.value), parse(maxText.value));

function discardEdits(): void {
  minText.value = String(bounds?.min ?? '');
  maxText.value = String(bounds?.max ?? '');
  hasError.value = false;
}
watch([() => bounds?.min, () => bounds?.max], discardEdits, { immediate: true });

function validate(): boolean {
  const invalidIndex = [minText.value, maxText.value].findIndex(isInvalid);
  hasError.value = invalidIndex >= 0;
  form.value?.querySelectorAll('input')[invalidIndex]?.focus();
  return !hasError.value;
}

function apply(): void {
  if (validate()) emit('change', typedBounds());
}

function applyIfEdited(): void {
  const { min, max } = typedBounds();
  if (min !== bounds?.min || max !== bounds?.max) apply();
}

registerRangeForm({ validate, applyIfEdited, discardEdits });
</script>

<template>
  <form ref="form" @submit.prevent="apply">
    <input
      v-model="minText"
      class="field"
      :inputmode
      :placeholder="placeholders?.min"
      :aria-label="labels.min"
      :aria-invalid="hasError && isInvalid(minText)"
    />
    <span aria-hidden="true">–</span>
    <input
      v-model="maxText"
      class="field"
      :inputmode
      :placeholder="placeholders?.max"
      :aria-label="labels.max"
      :aria-invalid="hasError && isInvalid(maxText)"
    />
    <span v-if="unit" class="unit muted truncate" :title="unit">{{ unit }}</span>
    <button class="button">{{ t('filters.apply') }}</button>
  </form>
  <p v-if="hasError" role="alert">{{ labels.invalid }}</p>
</template>

<style scoped>
form {
  display: flex;
  gap: 5px;
  align-items: center;
  margin: 4px 0 8px;
}

.unit {
  flex: none;
  max-width: 3em;
}

.button {
  align-self: stretch;
  min-height: 0;
  padding: 0 10px;
  border-radius: var(--radius-small);
  font-size: 13px;
}

[aria-invalid='true'] {
  border-color: var(--brand);
}

p {
  color: var(--brand);
  font-size: 12px;
}
</style>
