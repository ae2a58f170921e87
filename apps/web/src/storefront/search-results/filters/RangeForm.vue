<script setup lang="ts">
/** Two fields for the bounds of a range. Either may be left empty. */
import { ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { orderBounds, type Bounds } from '../../search/range-bounds';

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

const minText = ref('');
const maxText = ref('');
const hasError = ref(false);
const isInvalid = (text: string): boolean => text.trim() !== '' && parse(text) === undefined;

watch(
  [() => bounds?.min, () => bounds?.max],
  ([min, max]) => {
    minText.value = String(min ?? '');
    maxText.value = String(max ?? '');
    hasError.value = false;
  },
  { immediate: true },
);

function apply(): void {
  hasError.value = isInvalid(minText.value) || isInvalid(maxText.value);
  if (!hasError.value) emit('change', orderBounds(parse(minText.value), parse(maxText.value)));
}
</script>

<template>
  <form @submit.prevent="apply">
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
