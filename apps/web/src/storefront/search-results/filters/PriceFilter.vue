<script setup lang="ts">
import type { Facets } from '@huojia/contracts';
import { ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { parsePrice, priceBounds, type Filters } from '../../search/search-state';

const { state } = defineProps<{ state: Filters; range: Facets['priceRange'] }>();
const emit = defineEmits<{ change: [bounds: Partial<Filters>] }>();
const { t } = useI18n();

const minText = ref('');
const maxText = ref('');
const hasError = ref(false);
const isInvalid = (text: string): boolean => text.trim() !== '' && parsePrice(text) === undefined;

watch(
  [() => state.priceMin, () => state.priceMax],
  ([min, max]) => {
    minText.value = String(min ?? '');
    maxText.value = String(max ?? '');
    hasError.value = false;
  },
  { immediate: true },
);

function apply(): void {
  hasError.value = isInvalid(minText.value) || isInvalid(maxText.value);
  if (!hasError.value) emit('change', priceBounds(parsePrice(minText.value), parsePrice(maxText.value)));
}
</script>

<template>
  <form @submit.prevent="apply">
    <input
      v-model="minText"
      class="field"
      inputmode="decimal"
      :placeholder="`¥${range ? Math.floor(range.min) : ''}`"
      :aria-label="t('filters.priceMin')"
      :aria-invalid="hasError && isInvalid(minText)"
    />
    <span aria-hidden="true">–</span>
    <input
      v-model="maxText"
      class="field"
      inputmode="decimal"
      :placeholder="`¥${range ? Math.ceil(range.max) : ''}`"
      :aria-label="t('filters.priceMax')"
      :aria-invalid="hasError && isInvalid(maxText)"
    />
    <button class="button">{{ t('filters.apply') }}</button>
  </form>
  <p v-if="hasError" role="alert">{{ t('filters.badPrice') }}</p>
</template>

<style scoped>
form {
  display: flex;
  gap: 5px;
  align-items: center;
  margin: 4px 0 8px;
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
