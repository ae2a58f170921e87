<script setup lang="ts">
import type { Goods } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import HighlightedTitle from '../../goods/HighlightedTitle.vue';
import PriceTag from './PriceTag.vue';

defineProps<{ goods: Goods; eager: boolean; badge?: string }>();
const { t, n } = useI18n();
</script>

<template>
  <RouterLink class="card surface" :to="`/item/${goods.id}`">
    <div class="picture" :class="{ dimmed: !goods.inStock }">
      <GoodsPicture :src="goods.defaultImg" :eager />
    </div>
    <div class="info">
      <h3 :title="goods.title"><HighlightedTitle :title-html="goods.titleHtml" /></h3>
      <p class="origin truncate">{{ [goods.tmName, goods.category3Name].filter(Boolean).join(' · ') }}</p>
      <p class="deal">
        <PriceTag :price="goods.price" />
        <span v-if="goods.saleCount > 0" class="sold">
          {{ t('goods.sold', { count: n(goods.saleCount, { notation: 'compact' }) }) }}
        </span>
      </p>
    </div>
    <span v-if="badge" class="badge">{{ badge }}</span>
    <span v-if="!goods.inStock" class="badge sold-out">{{ t('goods.soldOut') }}</span>
  </RouterLink>
</template>

<style scoped>
.card {
  position: relative;
  display: block;
  overflow: hidden;
  transition:
    box-shadow var(--transition-fast),
    transform var(--transition-fast);
}

.picture {
  overflow: hidden;
}

.picture > * {
  transition: transform 0.35s ease-out;
}

/* The placeholder is lighter than the page, or a card with no picture would have no visible edge. */
.picture > .missing {
  background: linear-gradient(#fff, #faf9f8);
  fill: var(--border);
}

.dimmed {
  opacity: 0.55;
}

.info {
  height: var(--card-text-height);
  padding: 12px 14px 0;
}

h3 {
  display: -webkit-box;
  height: 42px;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  font-size: 14px;
  font-weight: 500;
}

.origin,
.sold {
  color: var(--text-muted);
  font-size: 12px;
}

.origin {
  margin: 4px 0;
}

/* Next to a long price, the sales count wraps onto a hidden second line. */
.deal {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 6px;
  align-items: baseline;
  justify-content: space-between;
  height: 32px;
  overflow: hidden;
  font-size: 21px;
}

.badge {
  position: absolute;
  top: 10px;
  left: 10px;
  padding: 2px 9px;
  border-radius: 99px;
  background: var(--warning-tint);
  color: var(--warning);
  font-size: 12px;
  font-weight: 600;
}

.sold-out {
  inset: 10px 10px auto auto;
  background: var(--text-secondary);
  color: #fff;
}

@media (hover: hover) {
  .card:hover {
    box-shadow: var(--shadow);
    transform: translateY(-2px);
  }

  .card:hover .picture > * {
    transform: scale(1.04);
  }
}

@media (max-width: 859px) {
  .info {
    padding-inline: 10px;
  }

  .deal {
    font-size: 19px;
  }
}
</style>
