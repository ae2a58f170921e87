<script setup lang="ts">
import type { Facets } from '@huojia/contracts';
import { ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { priceBounds, readPrice, type Filters } from '../list-state';

const { state } = defineProps<{ state: Filters; range: Facets['priceRange'] }>();
const emit = defineEmits<{ change: [bounds: Partial<Filters>] }>();
const { t } = useI18n();

const from = ref('');
const to = ref('');
const refused = ref(false);
const isWrong = (text: string): boolean => text.trim() !== '' && readPrice(text) === undefined;

watch(
  [() => state.priceMin, () => state.priceMax],
  ([min, max]) => {
    from.value = String(min ?? '');
    to.value = String(max ?? '');
    refused.value = false;
  },
  { immediate: true },
);

function apply(): void {
  refused.value = isWrong(from.value) || isWrong(to.value);
  if (!refused.value) emit('change', priceBounds(readPrice(from.value), readPrice(to.value)));
}
</script>

<template>
  <form @submit.prevent="apply">
    <input
      v-model="from"
      class="field"
      inputmode="decimal"
      :placeholder="`¥${range ? Math.floor(range.min) : ''}`"
      :aria-label="t('filters.priceMin')"
      :aria-invalid="refused && isWrong(from)"
    />
    <span aria-hidden="true">–</span>
    <input
      v-model="to"
      class="field"
      inputmode="decimal"
      :placeholder="`¥${range ? Math.ceil(range.max) : ''}`"
      :aria-label="t('filters.priceMax')"
      :aria-invalid="refused && isWrong(to)"
    />
    <button class="button">{{ t('filters.apply') }}</button>
  </form>
  <p v-if="refused" role="alert">{{ t('filters.badPrice') }}</p>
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
