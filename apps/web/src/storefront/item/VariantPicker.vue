<script setup lang="ts">
/** One row of options for each sale attribute. Selecting an option navigates to the matching SKU. */
import type { SkuId } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRouter } from 'vue-router';
import { IN_PLACE } from '../navigation/scroll-and-focus';
import { variantRows, type Product, type VariantOption, type VariantRow } from './variants';

const { product, skuId } = defineProps<{ product: Product; skuId: SkuId }>();
const { t } = useI18n();
const router = useRouter();

const rows = computed((): VariantRow[] => variantRows(product, skuId));
const hasIncompatibleOption = computed((): boolean =>
  rows.value.some(({ options }) => options.some(({ state }) => state === 'incompatible')),
);

function select(option: VariantOption): void {
  // Replace the history entry, so that Back leaves the product instead of stepping through its variants.
  if (option.skuId && option.skuId !== skuId)
    void router.replace({ path: `/item/${option.skuId}`, state: IN_PLACE });
}
</script>

<template>
  <div v-if="rows.length > 0" class="picker">
    <div v-for="{ id, name, options } in rows" :key="id" class="row" role="group" :aria-label="name">
      <span class="name" aria-hidden="true">{{ name }}</span>
      <div class="options">
        <button
          v-for="option in options"
          :key="option.valueId ?? 0"
          type="button"
          :class="option.state"
          :aria-pressed="option.state === 'selected'"
          :aria-describedby="option.state === 'incompatible' ? 'greyed-hint' : undefined"
          :disabled="option.state === 'unavailable'"
          @click="select(option)"
        >
          {{ option.name ?? t('item.noChoice') }}
        </button>
      </div>
    </div>
    <p v-if="rows.length > 1" id="greyed-hint" :class="{ invisible: !hasIncompatibleOption }">
      {{ t('item.greyedHint') }}
    </p>
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  gap: 14px;
}

.row {
  display: grid;
  grid-template-columns: var(--label-width) minmax(0, 1fr);
  gap: 12px;
}

.name {
  padding-top: 9px;
  color: var(--text-muted);
}

.options {
  display: flex;
  flex-wrap: wrap;
  gap: 10px;
}

button {
  min-width: 56px;
  min-height: 40px;
  padding: 6px 16px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius-small);
  transition: border-color var(--transition-fast);
}

button:enabled:hover {
  border-color: var(--brand);
}

.selected {
  border-color: var(--brand);
  background: var(--brand-tint);
  box-shadow: inset 0 0 0 1px var(--brand);
  color: var(--brand);
}

.incompatible,
.unavailable {
  border-style: dashed;
  background: var(--surface-muted);
  color: var(--text-muted);
}

.unavailable {
  opacity: 0.6;
  text-decoration: line-through;
  cursor: not-allowed;
}

p {
  margin: -4px 0 0 calc(var(--label-width) + 12px);
  color: var(--text-muted);
  font-size: 12px;
}

/* The hidden hint keeps its space, so that selecting an option does not shift the layout. */
.invisible {
  visibility: hidden;
}

@media (max-width: 859px) {
  .options {
    gap: 8px;
  }

  button {
    padding-inline: 10px;
  }
}
</style>
