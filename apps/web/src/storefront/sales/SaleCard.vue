<script setup lang="ts">
import type { Sale } from '@huojia/contracts';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import SaleCountdown from './SaleCountdown.vue';
import SaleOffer from './SaleOffer.vue';

defineProps<{ sale: Sale }>();
</script>

<template>
  <RouterLink class="card surface" :to="`/sales/${sale.id}`">
    <div class="body">
      <GoodsPicture :src="sale.image" />
      <div class="info">
        <h2>{{ sale.skuName }}</h2>
        <SaleOffer class="offer" :sale />
      </div>
    </div>
    <SaleCountdown :sale />
  </RouterLink>
</template>

<style scoped>
.card {
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  height: 100%;
  overflow: hidden;
  transition: box-shadow var(--transition-fast);
}

.body {
  display: grid;
  grid-template-columns: 120px minmax(0, 1fr);
  gap: 14px;
  padding: 14px;
}

.goods-picture {
  border-radius: var(--radius-small);
}

.info {
  display: grid;
  align-content: space-between;
}

h2 {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  font-size: 15px;
  font-weight: 500;
}

.offer {
  font-size: 22px;
}

@media (hover: hover) {
  .card:hover {
    box-shadow: var(--shadow);
  }
}
</style>
