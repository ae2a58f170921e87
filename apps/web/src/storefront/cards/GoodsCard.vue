<script setup lang="ts">
import type { Goods } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import HighlightedTitle from '../../goods/HighlightedTitle.vue';
import { discountOf, type Discount } from '../../goods/discount';
import { formatShortPrice } from '../../goods/format-price';
import ListPrice from './ListPrice.vue';
import PriceTag from './PriceTag.vue';
import SaleRibbon from './SaleRibbon.vue';
import { useFlashSales } from './use-flash-sales';

const { goods } = defineProps<{ goods: Goods; eager: boolean; badge?: string }>();
const { t, n } = useI18n();
const { running: sale } = useFlashSales(() => goods);
const discount = computed((): Discount | undefined => discountOf(goods.price, goods.listPrice));
</script>

<template>
  <div class="card surface">
    <RouterLink class="goods" :to="`/item/${goods.id}`">
      <div class="picture" :class="{ dimmed: !goods.inStock }">
        <GoodsPicture :src="goods.defaultImg" :eager />
      </div>
      <div class="info">
        <h3 :title="goods.title"><HighlightedTitle :title-html="goods.titleHtml" /></h3>
        <p class="origin truncate">
          <ListPrice v-if="discount" :price="discount.listPrice" />
          {{ [goods.tmName, goods.category3Name].filter(Boolean).join(' · ') }}
        </p>
        <p class="deal">
          <PriceTag :price="goods.price" />
          <span v-if="goods.saleCount > 0" class="sold">
            {{ t('goods.sold', { count: n(goods.saleCount, { notation: 'compact' }) }) }}
          </span>
        </p>
      </div>
      <span v-if="discount" class="badge saving" :class="{ raised: sale }">{{
        t('goods.saving', { amount: formatShortPrice(discount.saving) })
      }}</span>
      <span v-if="badge" class="badge">{{ badge }}</span>
      <span v-if="!goods.inStock" class="badge sold-out">{{ t('goods.soldOut') }}</span>
    </RouterLink>
    <!-- A link cannot hold another link, so the sale's lies over the card's. -->
    <SaleRibbon v-if="sale" class="ribbon" :sale :sku-id="goods.id" />
  </div>
</template>

<style scoped>
.card {
  position: relative;
  transition:
    box-shadow var(--transition-fast),
    transform var(--transition-fast);
}

.goods {
  display: block;
  overflow: hidden;
  border-radius: inherit;
}

.ribbon {
  position: absolute;
  inset: auto 0 var(--card-text-height);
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

.list-price {
  margin-right: 4px;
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

.saving {
  top: auto;
  bottom: calc(var(--card-text-height) + 8px);
  background: var(--brand-tint);
  color: var(--brand-dark);
}

.raised {
  margin-bottom: 32px;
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
