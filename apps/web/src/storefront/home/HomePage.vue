<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import GoodsGrid from '../cards/GoodsGrid.vue';
import GoodsSection from '../cards/GoodsSection.vue';
import CategoryMenu from '../categories/CategoryMenu.vue';
import EmptyState from '../feedback/EmptyState.vue';
import ServiceUnavailable from '../feedback/ServiceUnavailable.vue';
import { usePageTitle } from '../navigation/use-page-title';
import { fetchHottestGoods } from '../search/hottest-goods';
import { useIsMobile } from '../theme/use-is-mobile';
import CategoryStrip from './CategoryStrip.vue';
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
usePageTitle(() => t('home.headline'));
</script>

<template>
  <div :aria-busy="loading">
    <div class="hero">
      <div v-if="!isMobile" class="menu surface"><CategoryMenu /></div>
      <HomeBanner :goods="hottest?.goods ?? []" :loading />
      <CategoryStrip v-if="isMobile" />
    </div>
    <GoodsSection :title="t('home.hottest')" :note="isMobile ? undefined : t('home.hottestNote')">
      <template #more>
        <RouterLink class="more link" to="/search">{{ t('list.browseAll') }} ›</RouterLink>
      </template>
      <ServiceUnavailable v-if="error" :retrying="loading" @retry="reload" />
      <EmptyState
        v-else-if="hottest?.goods.length === 0"
        icon="box"
        :title="t('home.empty')"
        :hint="t('home.emptyHint')"
      />
      <GoodsGrid v-else :goods="hottest?.goods" :skeleton-count="HOTTEST_COUNT" />
    </GoodsSection>
  </div>
</template>

<style scoped>
.hero {
  display: grid;
  grid-template: 360px / 234px minmax(0, 1fr);
  gap: var(--gap);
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
