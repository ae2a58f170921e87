<script setup lang="ts">
/** The product page for one SKU. */
import type { ItemPage, SkuId } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { request } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';
import { useReloadAt } from '../../sales/use-reload-at';
import GoodsGrid from '../cards/GoodsGrid.vue';
import GoodsSection from '../cards/GoodsSection.vue';
import { provideFlashSales } from '../cards/use-flash-sales';
import CategoryBreadcrumb from '../categories/CategoryBreadcrumb.vue';
import { categoryPathOf } from '../categories/category-tree';
import EmptyState from '../feedback/EmptyState.vue';
import ServiceUnavailable from '../feedback/ServiceUnavailable.vue';
import { usePageTitle } from '../navigation/use-page-title';
import { getVisitorId } from '../search/visitor-id';
import ItemDetails from './ItemDetails.vue';
import ItemGallery from './ItemGallery.vue';
import ItemSummary from './ItemSummary.vue';
import { useRecommendations } from './use-recommendations';
import { variantsOf } from './variants';

const NOT_ON_SALE = 201;

const { skuId } = defineProps<{ skuId: SkuId }>();
const { t } = useI18n();

const itemPage = useAsyncData(
  () => skuId,
  (id, signal) => request<ItemPage>(`/api/item/${id}`, { headers: { userTempId: getVisitorId() }, signal }),
);
const { data, error, loading, reload } = itemPage;
// The previous item stays on screen while one of its variants loads, but not while a different product loads.
const item = computed((): ItemPage | undefined => {
  const page = data.value;
  const isSameProduct =
    page && (page.skuInfo.id === skuId || variantsOf(page).some((variant) => variant.skuId === skuId));
  return isSameProduct ? page : undefined;
});
const isNotOnSale = computed((): boolean => error.value?.code === NOT_ON_SALE && !loading.value);
const isUnavailable = computed((): boolean => error.value !== undefined && error.value.code !== NOT_ON_SALE);
useReloadAt(itemPage, () => (isNotOnSale.value ? undefined : (item.value?.priceEndTime ?? undefined)));
provideFlashSales(() => skuId);

const {
  boughtTogether,
  similar,
  popular,
  loading: loadingOthers,
} = useRecommendations(() => item.value?.skuInfo);
const isSoldOut = computed((): boolean => (item.value?.skuInfo.stock ?? Infinity) <= 0);

usePageTitle(() => {
  if (isNotOnSale.value) return t('item.gone');
  return isUnavailable.value ? t('unavailable.title') : (item.value?.skuInfo.skuName ?? t('layout.loading'));
});
</script>

<template>
  <div :aria-busy="loading">
    <EmptyState v-if="isNotOnSale" icon="box" heading="h1" :title="t('item.gone')" :hint="t('item.goneHint')">
      <RouterLink class="button primary" :to="{ name: 'list' }">{{ t('list.browseAll') }}</RouterLink>
    </EmptyState>
    <ServiceUnavailable v-else-if="isUnavailable" heading="h1" :retrying="loading" @retry="reload" />
    <template v-else-if="item">
      <CategoryBreadcrumb :path="item.categoryView ? categoryPathOf(item.categoryView) : []" />
      <div class="showcase surface">
        <ItemGallery :sku="item.skuInfo" />
        <ItemSummary :item :sku-id :loading />
      </div>
      <!-- A shopper who cannot buy this item is offered others before its details. -->
      <GoodsSection
        v-if="isSoldOut && similar.length > 0"
        :title="t('item.similar')"
        :note="t('item.similarNote')"
      >
        <GoodsGrid :goods="similar" />
      </GoodsSection>
      <ItemDetails :item />
      <div :aria-busy="loadingOthers">
        <GoodsSection v-if="boughtTogether.length > 0" :title="t('item.boughtTogether')">
          <GoodsGrid :goods="boughtTogether" />
        </GoodsSection>
        <GoodsSection v-if="!isSoldOut && similar.length > 0" :title="t('item.similar')">
          <GoodsGrid :goods="similar" />
        </GoodsSection>
        <GoodsSection v-if="popular.length > 0" :title="t('item.related')">
          <GoodsGrid :goods="popular" />
        </GoodsSection>
      </div>
    </template>
    <template v-else>
      <div class="breadcrumb">
        <span class="sr-only">{{ t('layout.loading') }}</span>
      </div>
      <div class="showcase surface">
        <div class="skeleton square" />
        <div class="lines"><div v-for="line in 5" :key="line" class="skeleton" /></div>
      </div>
    </template>
  </div>
</template>

<style scoped>
.showcase {
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(0, 7fr);
  gap: 40px;
  align-items: start;
  margin-top: 10px;
  padding: 28px;
}

.breadcrumb {
  height: 26px;
}

.square {
  aspect-ratio: 1;
  border-radius: var(--radius);
}

.lines {
  display: grid;
  grid-template-rows: 16px 32px 88px 40px 40px;
  gap: 20px;
}

.lines :first-child {
  width: 20%;
}

.lines :nth-child(n + 4) {
  width: 60%;
}

@media (max-width: 859px) {
  .showcase {
    grid-template-columns: minmax(0, 520px);
    gap: 14px;
    justify-content: center;
    margin-top: 6px;
    padding: 12px 12px 18px;
  }
}
</style>
