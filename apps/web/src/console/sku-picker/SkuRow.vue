<script setup lang="ts">
import { computed } from 'vue';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import { formatPrice } from '../../goods/format-price';
import type { SelectedSku } from './selected-sku';

const { sku } = defineProps<{ sku: SelectedSku }>();

/** The variants of one product often share a title, so these tell them apart. */
const details = computed((): string[] => [
  ...(sku.skuSaleAttrValueList ?? []).map(({ saleAttrValueName }) => saleAttrValueName),
  ...(sku.skuCode ? [sku.skuCode] : []),
]);
</script>

<template>
  <li>
    <GoodsPicture :src="sku.skuDefaultImg" />
    <div class="entry-main">
      {{ sku.skuName }}
      <p class="note">{{ [formatPrice(sku.price), ...details].join(' · ') }}</p>
    </div>
    <slot />
  </li>
</template>
