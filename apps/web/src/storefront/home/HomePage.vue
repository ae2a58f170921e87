<script setup lang="ts">
import type { HomeBanner as Banner } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { request } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';
import GoodsGrid from '../cards/GoodsGrid.vue';
import GoodsSection from '../cards/GoodsSection.vue';
import { provideFlashSales } from '../cards/use-flash-sales';
import CategoryMenu from '../categories/CategoryMenu.vue';
import EmptyState from '../feedback/EmptyState.vue';
import ServiceUnavailable from '../feedback/ServiceUnavailable.vue';
import { usePageTitle } from '../navigation/use-page-title';
import { fetchHottestGoods } from '../search/hottest-goods';
import { useIsMobile } from '../theme/use-is-mobile';
import CategoryStrip from './CategoryStrip.vue';
import CollectionBanner from './CollectionBanner.vue';
import HomeBanner from './HomeBanner.vue';

const HOTTEST_COUNT = 20;

const { t } = useI18n();
const isMobile = useIsMobile();
const {
  data: hottest,
  error,
  loading,
  reload,
} = useAsyncData(() => ({ pageSize: HOTTEST_COUNT }), fetchHottestGoods);
// If the banners fail to load, the page looks as it does when there are none.
const { data: banners, loading: loadingBanners } = useAsyncData((signal) =>
  request<Banner[]>('/api/list/banners', { signal }),
);
provideFlashSales();
usePageTitle(() => t('home.headline'));
</script>

<template>
  <div :aria-busy="loading || loadingBanners">
    <div class="hero">
      <div v-if="!isMobile" class="menu surface"><CategoryMenu /></div>
      <div v-if="loadingBanners" class="skeleton" />
      <div v-else-if="banners?.[0]">
        <h1 class="sr-only">{{ t('home.headline') }}</h1>
        <CollectionBanner :banner="banners[0]" large />
      </div>
      <HomeBanner v-else :goods="hottest ?? []" :loading />
      <CategoryStrip v-if="isMobile" />
    </div>
    <ul v-if="banners && banners.length > 1" class="banners" :aria-label="t('home.banners')">
      <li v-for="banner in banners.slice(1)" :key="banner.id"><CollectionBanner :banner /></li>
    </ul>
    <GoodsSection :title="t('home.hottest')" :note="isMobile ? undefined : t('home.hottestNote')">
      <template #more>
        <RouterLink class="more link" :to="{ name: 'list' }">{{ t('list.browseAll') }} ›</RouterLink>
      </template>
      <ServiceUnavailable v-if="error" :retrying="loading" @retry="reload" />
      <EmptyState
        v-else-if="hottest?.length === 0"
        icon="box"
        :title="t('home.empty')"
        :hint="t('home.emptyHint')"
      />
      <GoodsGrid v-else :goods="hottest" :skeleton-count="HOTTEST_COUNT" />
    </GoodsSection>
  </div>
</template>

<style scoped>
.hero {
  display: grid;
  grid-template: 360px / 234px minmax(0, 1fr);
  gap: var(--gap);
}

.skeleton {
  min-height: 180px;
  border-radius: var(--radius);
}

.banners {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(280px, 50% - var(--gap)), 1fr));
  gap: var(--gap);
  margin-top: var(--gap);
}

.more {
  color: var(--text-secondary);
}

@media (max-width: 859px) {
  .hero {
    grid-template: auto / minmax(0, 1fr);
  }
}
</style>
