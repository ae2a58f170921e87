<script setup lang="ts">
/** The shop's categories and popular goods, for a search that found nothing. A part that fails to load is left out. */
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import GoodsGrid from '../cards/GoodsGrid.vue';
import GoodsSection from '../cards/GoodsSection.vue';
import { useCategories } from '../categories/use-categories';
import PlainLink from '../navigation/PlainLink.vue';
import { focusContent } from '../navigation/scroll-and-focus';
import { fetchHottestGoods } from '../search/hottest-goods';
import { searchLink } from '../search/search-state';

const POPULAR_COUNT = 8;
/** The header's menu has the rest. */
const MAX_CATEGORIES = 16;

const { t } = useI18n();
const { menu: tree } = useCategories();
const { data: popular, loading } = useAsyncData(() => ({ pageSize: POPULAR_COUNT }), fetchHottestGoods);
</script>

<template>
  <div :aria-busy="loading">
    <GoodsSection v-if="tree?.length" :title="t('list.browseCategories')">
      <ul class="categories">
        <li v-for="category in tree.slice(0, MAX_CATEGORIES)" :key="category.id">
          <PlainLink class="button" :to="searchLink({ category })" @click="focusContent">
            <span class="truncate">{{ category.name }}</span>
          </PlainLink>
        </li>
      </ul>
    </GoodsSection>
    <GoodsSection v-if="popular?.length" :title="t('list.popular')" :note="t('list.popularNote')">
      <GoodsGrid :goods="popular" :badge="t('list.popularBadge')" />
    </GoodsSection>
  </div>
</template>

<style scoped>
.categories {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}

.categories li,
.button {
  max-width: 100%;
}
</style>
