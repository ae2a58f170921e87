<script setup lang="ts">
import type { BrandFacet, ItemPage, SkuId } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import PriceTag from '../cards/PriceTag.vue';
import FollowButton from '../follows/FollowButton.vue';
import { listLink } from '../list/list-state';
import SaleLink from '../sales/SaleLink.vue';
import VariantPicker from './VariantPicker.vue';

const FEW_LEFT = 10;

const { item } = defineProps<{ item: ItemPage; skuId: SkuId; brand?: BrandFacet; loading: boolean }>();
const { t, n } = useI18n();

const stock = computed((): { level: string; text: string } => {
  const count = item.skuInfo.stock ?? Infinity;
  if (count <= 0) return { level: 'none', text: t('goods.soldOut') };
  if (count <= FEW_LEFT) return { level: 'few', text: t('item.fewLeft', { count }) };
  return { level: 'plenty', text: t('item.inStock') };
});
</script>

<template>
  <div class="summary">
    <div>
      <div class="brand">
        <template v-if="brand">
          <RouterLink class="one-line" :to="listLink({ brands: [brand.tmId] })"
            >{{ brand.tmName }} ›</RouterLink
          >
          <FollowButton :author="{ authorId: `brand:${brand.tmId}`, authorName: brand.tmName }" />
        </template>
      </div>
      <h1>{{ item.skuInfo.skuName }}</h1>
    </div>
    <div class="offer" :class="{ outdated: loading }">
      <p role="status">
        <PriceTag :price="item.price" />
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
    </div>
    <!-- The stock may be gone only because a flash sale holds it. -->
    <SaleLink v-if="stock.level === 'none'" :sku-id="item.skuInfo.id" />
    <VariantPicker :product="item" :sku-id />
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

/* The brand's name comes in a later answer, so its line is kept free. */
.brand {
  display: flex;
  gap: 12px;
  align-items: center;
  min-height: 30px;
  margin-bottom: 6px;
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
  background: linear-gradient(100deg, var(--brand-wash), #fff8f0);
}

.price {
  font-size: 38px;
}

.stock {
  padding: 3px 10px;
  border-radius: 99px;
  background: var(--good-wash);
  color: var(--good);
  font-size: 13px;
  font-weight: 600;
}

.few {
  background: #ffe9c2;
  color: var(--note);
}

.none {
  background: var(--ink-soft);
  color: #fff;
}

dl {
  display: flex;
  gap: 24px;
  text-align: center;
}

dt {
  color: var(--ink-faint);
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
  border-top: 1px solid var(--line);
  color: var(--ink-faint);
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
