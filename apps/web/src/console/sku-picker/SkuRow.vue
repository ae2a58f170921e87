<script setup lang="ts">
import GoodsPicture from '../../goods/GoodsPicture.vue';
import { formatPrice } from '../../goods/format-price';
import type { SelectedSku } from './selected-sku';

defineProps<{ sku: SelectedSku }>();
</script>

<template>
  <li>
    <GoodsPicture :src="sku.skuDefaultImg" />
    <div class="entry-main">
      {{ sku.skuName }}
      <p class="note">ID {{ sku.id }} · {{ formatPrice(sku.price) }}</p>
    </div>
    <slot />
  </li>
</template>
