<script setup lang="ts">
import type { Facets } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { currencySymbol } from '../../../goods/format-price';
import { parsePrice } from '../../search/range-bounds';
import type { Filters } from '../../search/search-state';
import RangeForm from './RangeForm.vue';

defineProps<{ state: Filters; range: Facets['priceRange'] }>();
const emit = defineEmits<{ change: [bounds: Partial<Filters>] }>();
const { t } = useI18n();
</script>

<template>
  <RangeForm
    inputmode="decimal"
    :bounds="{ min: state.priceMin, max: state.priceMax }"
    :parse="parsePrice"
    :labels="{ min: t('filters.priceMin'), max: t('filters.priceMax'), invalid: t('filters.badPrice') }"
    :placeholders="{
      min: `${currencySymbol}${range ? Math.floor(range.min) : ''}`,
      max: `${currencySymbol}${range ? Math.ceil(range.max) : ''}`,
    }"
    @change="emit('change', { priceMin: $event.min, priceMax: $event.max })"
  />
</template>
