<script setup lang="ts">
import type { BrandFacet, Goods, ItemPage, SkuId } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { call } from '../../api/call';
import { useLatest } from '../../api/use-latest';
import GoodsGrid from '../cards/GoodsGrid.vue';
import GoodsShelf from '../cards/GoodsShelf.vue';
import { hottestGoods } from '../cards/hottest-goods';
import { visitorId } from '../cards/visitor-id';
import { pathOf } from '../categories/category-tree';
import CategoryTrail from '../categories/CategoryTrail.vue';
import { usePageTitle } from '../frame/use-page-title';
import ServiceDown from '../notices/ServiceDown.vue';
import StateNotice from '../notices/StateNotice.vue';
import ItemDetails from './ItemDetails.vue';
import ItemGallery from './ItemGallery.vue';
import ItemSummary from './ItemSummary.vue';
import { variantsOf } from './variants';

const NEIGHBOURS = 10;
const NOT_ON_SALE = 201;

const { skuId } = defineProps<{ skuId: SkuId }>();
const { t } = useI18n();

const { data, failure, loading, reload } = useLatest(
  () => skuId,
  (id, signal) => call<ItemPage>(`/api/item/${id}`, { headers: { userTempId: visitorId() }, signal }),
);
// The last page stays while a variant of it loads, but not while another product does.
const item = computed((): ItemPage | undefined => {
  const page = data.value;
  const fits = page && (page.skuInfo.id === skuId || variantsOf(page).some((each) => each.skuId === skuId));
  return fits ? page : undefined;
});
const isGone = computed((): boolean => failure.value?.code === NOT_ON_SALE && !loading.value);
const isDown = computed((): boolean => failure.value !== undefined && failure.value.code !== NOT_ON_SALE);

// An extra: the page is whole without it when search is down.
const { data: category, loading: loadingCategory } = useLatest(
  () => item.value?.skuInfo.category3Id,
  async (category3Id, signal) =>
    category3Id ? hottestGoods({ category3Id, pageSize: NEIGHBOURS + 1 }, signal) : undefined,
);
const brand = computed((): BrandFacet | undefined =>
  category.value?.brands.find(({ tmId }) => tmId === item.value?.skuInfo.tmId),
);
const neighbours = computed((): Goods[] =>
  (category.value?.goods ?? [])
    .filter(({ spuId }) => spuId !== item.value?.skuInfo.spuId)
    .slice(0, NEIGHBOURS),
);

usePageTitle(() => {
  if (isGone.value) return t('item.gone');
  return isDown.value ? t('down.title') : (item.value?.skuInfo.skuName ?? t('frame.loading'));
});
</script>

<template>
  <div :aria-busy="loading">
    <StateNotice v-if="isGone" icon="box" heading="h1" :title="t('item.gone')" :advice="t('item.goneAdvice')">
      <RouterLink class="button primary" to="/search">{{ t('list.browseAll') }}</RouterLink>
    </StateNotice>
    <ServiceDown v-else-if="isDown" heading="h1" :retrying="loading" @retry="reload" />
    <template v-else-if="item">
      <CategoryTrail :path="item.categoryView ? pathOf(item.categoryView) : []" />
      <div class="showcase sheet">
        <ItemGallery :sku="item.skuInfo" />
        <ItemSummary :item :sku-id :brand :loading />
      </div>
      <ItemDetails :item />
      <div :aria-busy="loadingCategory">
        <GoodsShelf v-if="neighbours.length > 0" :title="t('item.neighbours')">
          <GoodsGrid :goods="neighbours" />
        </GoodsShelf>
      </div>
    </template>
    <template v-else>
      <div class="trail">
        <span class="unseen">{{ t('frame.loading') }}</span>
      </div>
      <div class="showcase sheet">
        <div class="bone square" />
        <div class="lines"><div v-for="line in 5" :key="line" class="bone" /></div>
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

.trail {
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
