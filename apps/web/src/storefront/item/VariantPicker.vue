<script setup lang="ts">
/** One row of options for each sale attribute. Selecting an option navigates to the matching SKU. */
import type { ItemPage, SkuId } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRouter } from 'vue-router';
import { IN_PLACE } from '../navigation/scroll-and-focus';
import { useSoldOutVariants } from './use-sold-out-variants';
import { variantRows, type VariantOption, type VariantRow } from './variants';

const { product, skuId } = defineProps<{ product: ItemPage; skuId: SkuId }>();
const { t } = useI18n();
const router = useRouter();

const soldOutIds = useSoldOutVariants(() => product);
const rows = computed((): VariantRow[] => variantRows(product, skuId, soldOutIds.value));
const hasIncompatibleOption = computed((): boolean =>
  rows.value.some(({ options }) => options.some(({ state }) => state === 'incompatible')),
);

function describedBy({ state, isSoldOut }: VariantOption): string | undefined {
  const ids = [isSoldOut && 'sold-out-hint', state === 'incompatible' && 'greyed-hint'];
  return ids.filter(Boolean).join(' ') || undefined;
}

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
          :aria-describedby="describedBy(option)"
          :disabled="option.state === 'unavailable'"
          @click="select(option)"
        >
          {{ option.name ?? t('item.noChoice') }}
          <span v-if="option.isSoldOut" class="sold-out" aria-hidden="true">{{ t('item.soldOutMark') }}</span>
        </button>
      </div>
    </div>
    <span id="sold-out-hint" hidden>{{ t('goods.soldOut') }}</span>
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
  position: relative;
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

/* The mark takes no space, so that the options do not move when it arrives. */
.sold-out {
  position: absolute;
  top: -7px;
  right: -4px;
  padding: 0 4px;
  border-radius: 4px;
  background: var(--text-secondary);
  color: #fff;
  font-size: 10px;
  line-height: 15px;
  white-space: nowrap;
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
