<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import GoodsGrid from '../cards/GoodsGrid.vue';
import GoodsShelf from '../cards/GoodsShelf.vue';
import { hottestGoods } from '../cards/hottest-goods';
import CategoryMenu from '../categories/CategoryMenu.vue';
import { usePageTitle } from '../frame/use-page-title';
import { useNarrow } from '../look/use-narrow';
import ServiceDown from '../notices/ServiceDown.vue';
import StateNotice from '../notices/StateNotice.vue';
import CategoryStrip from './CategoryStrip.vue';
import HomeBanner from './HomeBanner.vue';

const SHOWN = 20;

const { t } = useI18n();
const narrow = useNarrow();
const { data: hottest, failure, loading, reload } = useLatest(() => ({ pageSize: SHOWN }), hottestGoods);
usePageTitle(() => t('home.headline'));
</script>

<template>
  <div :aria-busy="loading">
    <div class="entrance">
      <div v-if="!narrow" class="menu sheet"><CategoryMenu /></div>
      <HomeBanner :goods="hottest?.goods ?? []" :loading />
      <CategoryStrip v-if="narrow" />
    </div>
    <GoodsShelf :title="t('home.hottest')" :note="narrow ? undefined : t('home.hottestNote')">
      <template #more>
        <RouterLink class="more link" to="/search">{{ t('list.browseAll') }} ›</RouterLink>
      </template>
      <ServiceDown v-if="failure" :retrying="loading" @retry="reload" />
      <StateNotice
        v-else-if="hottest?.goods.length === 0"
        icon="box"
        :title="t('home.empty')"
        :advice="t('home.emptyAdvice')"
      />
      <GoodsGrid v-else :goods="hottest?.goods" :expected="SHOWN" />
    </GoodsShelf>
  </div>
</template>

<style scoped>
.entrance {
  display: grid;
  grid-template: 360px / 234px minmax(0, 1fr);
  gap: var(--gap);
}

.more {
  color: var(--ink-soft);
}

@media (max-width: 859px) {
  .entrance {
    grid-template: auto / minmax(0, 1fr);
  }
}
</style>
