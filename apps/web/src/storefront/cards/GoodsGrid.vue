<script setup lang="ts">
import type { Goods } from '@huojia/contracts';
import GoodsCard from './GoodsCard.vue';

const FIRST_ROW = 5;

/** Until there are `goods`, it shows `expected` skeletons of the cards' own size. */
const { expected = 0 } = defineProps<{ goods?: Goods[]; expected?: number; badge?: string }>();
</script>

<template>
  <ul v-if="goods" class="grid">
    <li v-for="(each, place) in goods" :key="each.id">
      <GoodsCard :goods="each" :eager="place < FIRST_ROW" :badge />
    </li>
  </ul>
  <div v-else class="grid" aria-hidden="true">
    <div v-for="place in expected" :key="place" class="skeleton sheet">
      <div class="bone square" />
      <div class="lines"><div v-for="line in 3" :key="line" class="bone" /></div>
    </div>
  </div>
</template>

<style scoped>
.grid {
  --card-words: 124px;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(200px, 50% - var(--gap)), 1fr));
  gap: var(--gap);
}

.skeleton {
  overflow: hidden;
}

.square {
  aspect-ratio: 1;
  border-radius: 0;
}

.lines {
  display: grid;
  grid-template-rows: 14px 14px 22px;
  align-content: space-between;
  height: var(--card-words);
  padding: 18px 14px;
}

.lines :nth-child(2) {
  width: 70%;
}

.lines :nth-child(3) {
  width: 40%;
}
</style>
