<script setup lang="ts">
import { formatPrice } from '../../goods/format-price';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import type { PickedSku } from './picked-sku';

defineProps<{ sku: PickedSku }>();
</script>

<template>
  <li>
    <GoodsPicture :src="sku.skuDefaultImg" />
    <div class="what">
      {{ sku.skuName }}
      <p class="note">ID {{ sku.id }} · {{ formatPrice(sku.price) }}</p>
    </div>
    <slot />
  </li>
</template>
