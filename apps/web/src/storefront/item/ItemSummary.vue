<script setup lang="ts">
/** The column beside an item's gallery: brand, title, price, stock, variant picker and the way to buy. */
import type { ItemPage, SkuId } from '@huojia/contracts';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { discountOf, type Discount } from '../../goods/discount';
import { formatShortPrice } from '../../goods/format-price';
import { formatTime } from '../../i18n/format-time';
import ListPrice from '../cards/ListPrice.vue';
import PriceTag from '../cards/PriceTag.vue';
import AddToCart from '../cart/AddToCart.vue';
import FollowButton from '../follows/FollowButton.vue';
import SaleLink from '../sales/SaleLink.vue';
import { searchLink } from '../search/search-state';
import ItemTags from './ItemTags.vue';
import VariantPicker from './VariantPicker.vue';

const LOW_STOCK_THRESHOLD = 10;

const { item } = defineProps<{ item: ItemPage; skuId: SkuId; loading: boolean }>();
const { t, n, locale } = useI18n();

const brokenLogoUrl = ref<string | null>();
const discount = computed((): Discount | undefined => discountOf(item.price, item.listPrice));
const stock = computed((): { level: string; text: string } => {
  const count = item.skuInfo.stock ?? Infinity;
  if (count <= 0) return { level: 'none', text: t('goods.soldOut') };
  if (count <= LOW_STOCK_THRESHOLD) return { level: 'few', text: t('item.fewLeft', { count }) };
  return { level: 'plenty', text: t('item.inStock') };
});
</script>

<template>
  <div class="summary">
    <div>
      <div v-if="item.trademark" class="brand">
        <img
          v-if="item.trademark.logoUrl && item.trademark.logoUrl !== brokenLogoUrl"
          :src="item.trademark.logoUrl"
          alt=""
          @error="brokenLogoUrl = item.trademark.logoUrl"
        />
        <RouterLink class="truncate" :to="searchLink({ brands: [item.trademark.id] })"
          >{{ item.trademark.tmName }} ›</RouterLink
        >
        <FollowButton
          :author="{ authorId: `brand:${item.trademark.id}`, authorName: item.trademark.tmName }"
        />
      </div>
      <h1>{{ item.skuInfo.skuName }}</h1>
    </div>
    <div class="offer" :class="{ stale: loading }">
      <p role="status">
        <PriceTag :price="item.price" />
        <template v-if="discount">
          <ListPrice :price="discount.listPrice" />
          <span class="saving">{{ t('goods.saving', { amount: formatShortPrice(discount.saving) }) }}</span>
        </template>
        <span class="stock" :class="stock.level">{{ stock.text }}</span>
      </p>
      <dl>
        <div v-if="item.skuInfo.saleCount > 0">
          <dt>{{ t('item.sales') }}</dt>
          <dd>{{ n(item.skuInfo.saleCount) }}</dd>
        </div>
        <div v-if="item.skuInfo.commentCount > 0">
          <dt>{{ t('item.reviews') }}</dt>
          <dd>{{ n(item.skuInfo.commentCount) }}</dd>
        </div>
      </dl>
      <p v-if="item.priceEndTime" class="price-end">
        {{ t('item.priceEnds', { time: formatTime(item.priceEndTime, locale) }) }}
      </p>
    </div>
    <SaleLink :sku="item.skuInfo" :is-sold-out="stock.level === 'none'" />
    <VariantPicker :product="item" :sku-id />
    <AddToCart :sku="item.skuInfo" :is-stale="item.skuInfo.id !== skuId" />
    <ItemTags v-if="item.tags.length > 0" :tags="item.tags" />
    <p v-if="item.skuInfo.skuCode" class="code">
      <span>{{ t('item.code') }}</span>
      <span>{{ item.skuInfo.skuCode }}</span>
    </p>
  </div>
</template>

<style scoped>
.summary {
  --label-width: 72px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 22px;
  align-content: start;
}

.brand {
  display: flex;
  gap: 12px;
  align-items: center;
  min-height: 30px;
  margin-bottom: 6px;
}

.brand img {
  flex: none;
  max-width: 120px;
  height: 30px;
  object-fit: contain;
}

.brand a {
  color: var(--brand);
  font-weight: 600;
  outline-offset: -2px;
}

h1 {
  font-size: 24px;
  font-weight: 600;
  line-height: 1.45;
}

.offer,
.offer p {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 14px;
  align-items: center;
}

.offer {
  justify-content: space-between;
  padding: 16px 22px;
  border-radius: var(--radius);
  background: linear-gradient(100deg, var(--brand-tint), #fff8f0);
}

.price {
  font-size: 38px;
}

.list-price {
  font-size: 16px;
}

.saving {
  color: var(--brand-dark);
  font-weight: 600;
}

.price-end {
  flex-basis: 100%;
  color: var(--text-secondary);
  font-size: 13px;
}

.stock {
  padding: 3px 10px;
  border-radius: 99px;
  background: var(--success-tint);
  color: var(--success);
  font-size: 13px;
  font-weight: 600;
}

.few {
  background: #ffe9c2;
  color: var(--warning);
}

.none {
  background: var(--text-secondary);
  color: #fff;
}

dl {
  display: flex;
  gap: 24px;
  text-align: center;
}

dt {
  color: var(--text-muted);
  font-size: 12px;
}

dd {
  font-weight: 600;
}

.code {
  display: grid;
  grid-template-columns: var(--label-width) minmax(0, 1fr);
  gap: 12px;
  padding-top: 18px;
  border-top: 1px solid var(--border);
  color: var(--text-muted);
}

@media (max-width: 859px) {
  .summary {
    --label-width: 60px;
    gap: 14px;
  }

  h1 {
    font-size: 18px;
  }

  .offer {
    padding: 10px 14px;
  }

  .price {
    font-size: 28px;
  }

  dl {
    gap: 14px;
  }
}
</style>
