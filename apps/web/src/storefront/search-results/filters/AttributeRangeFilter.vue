<script setup lang="ts">
/** The range filter of a numeric attribute. */
import type { AttributeFacet } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { AttributeRange } from '../../search/attribute-filters';
import { parseQuantity, type Bounds } from '../../search/range-bounds';
import RangeForm from './RangeForm.vue';

const { facet, ranges } = defineProps<{ facet: AttributeFacet; ranges: AttributeRange[] }>();
const emit = defineEmits<{ change: [ranges: AttributeRange[]] }>();
const { t } = useI18n();

const selected = computed((): AttributeRange | undefined => ranges.find(({ id }) => id === facet.attrId));
const unit = computed((): string => selected.value?.unit ?? facet.range?.unit ?? '');
/** The facet's extremes would mislead beside another unit than their own. */
const extremes = computed((): AttributeFacet['range'] =>
  facet.range?.unit === unit.value ? facet.range : undefined,
);
// A phone's decimal keypad has no minus sign.
const inputmode = computed((): 'decimal' | 'text' => ((facet.range?.min ?? 0) < 0 ? 'text' : 'decimal'));

function label(key: string): string {
  return t(key, { name: unit.value ? `${facet.attrName} (${unit.value})` : facet.attrName });
}

function apply({ min, max }: Bounds): void {
  const others = ranges.filter(({ id }) => id !== facet.attrId);
  const isEmpty = (min ?? max) === undefined;
  emit('change', isEmpty ? others : [...others, { id: facet.attrId, min, max, unit: unit.value }]);
}
</script>

<template>
  <RangeForm
    v-if="facet.range || selected"
    :bounds="selected"
    :unit
    :inputmode
    :parse="parseQuantity"
    :labels="{
      min: label('filters.rangeMin'),
      max: label('filters.rangeMax'),
      invalid: t('filters.badNumber'),
    }"
    :placeholders="extremes && { min: String(extremes.min), max: String(extremes.max) }"
    @change="apply"
  />
</template>
