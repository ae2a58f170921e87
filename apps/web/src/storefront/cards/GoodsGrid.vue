<script setup lang="ts">
/** A grid of product cards. While `goods` is undefined, it shows `skeletonCount` skeleton cards. */
import type { Goods } from '@huojia/contracts';
import GoodsCard from './GoodsCard.vue';

const EAGER_PICTURES = 5;
const MIDDLE_BUTTON = 1;

const { skeletonCount = 0 } = defineProps<{ goods?: Goods[]; skeletonCount?: number; badge?: string }>();
/** `open` is emitted when a card's link is followed, in this tab or in a new one. */
defineEmits<{ open: [goods: Goods, index: number] }>();
</script>

<template>
  <ul v-if="goods" class="grid">
    <li v-for="(hit, index) in goods" :key="hit.id">
      <GoodsCard
        :goods="hit"
        :eager="index < EAGER_PICTURES"
        :badge
        @click="$emit('open', hit, index)"
        @auxclick="$event.button === MIDDLE_BUTTON && $emit('open', hit, index)"
      />
    </li>
  </ul>
  <div v-else class="grid" aria-hidden="true">
    <div v-for="index in skeletonCount" :key="index" class="card-skeleton surface">
      <div class="skeleton square" />
      <div class="lines"><div v-for="line in 3" :key="line" class="skeleton" /></div>
    </div>
  </div>
</template>

<style scoped>
.grid {
  --card-text-height: 124px;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(200px, 50% - var(--gap)), 1fr));
  gap: var(--gap);
}

.card-skeleton {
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
  height: var(--card-text-height);
  padding: 18px 14px;
}

.lines :nth-child(2) {
  width: 70%;
}

.lines :nth-child(3) {
  width: 40%;
}
</style>
