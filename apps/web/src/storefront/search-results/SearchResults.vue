<script setup lang="ts">
/** The goods that a search found, with related goods, or an empty state that suggests where to go next. */
import type { Goods } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import GoodsGrid from '../cards/GoodsGrid.vue';
import GoodsSection from '../cards/GoodsSection.vue';
import { reportClick } from '../events/report-events';
import EmptyState from '../feedback/EmptyState.vue';
import { focusContent } from '../navigation/scroll-and-focus';
import { countFilters, NO_FILTERS, PAGE_SIZE, type SearchState } from '../search/search-state';
import BrowseInstead from './BrowseInstead.vue';
import FallbackNote from './FallbackNote.vue';
import SearchPagination from './SearchPagination.vue';
import type { LoadedSearch } from './use-search-results';

const { result } = defineProps<{ result?: LoadedSearch }>();
const emit = defineEmits<{ change: [changes: Partial<SearchState>] }>();
const { t } = useI18n();

function emptyHint({ searchState, interpretation }: LoadedSearch): string {
  if (!searchState.keyword) return t('list.noGoodsHint');
  const isFiltered = interpretation.some(({ type }) => type === 'price' || type === 'exclusion');
  return t(isFiltered ? 'list.removeChipHint' : 'list.rewordHint');
}

/** `index` is the hit's place on this page, where the related goods follow the others. */
function onOpen(goods: Goods, index: number): void {
  if (result) reportClick(goods, result.queryId, (result.pageNo - 1) * result.pageSize + index + 1);
}

function broaden(changes: Partial<SearchState>): void {
  focusContent();
  emit('change', changes);
}
</script>

<template>
  <div>
    <GoodsGrid v-if="!result" :skeleton-count="PAGE_SIZE" />
    <template v-else-if="result.goodsList.length === 0">
      <FallbackNote
        v-if="result.droppedWords.length > 0"
        :keyword="result.searchState.keyword"
        :dropped-words="result.droppedWords"
      />
      <EmptyState
        v-if="countFilters(result.searchState) > 0"
        compact
        icon="filter"
        :title="t('list.empty')"
        :hint="t('list.clearFiltersHint')"
      >
        <button type="button" class="button primary" @click="broaden(NO_FILTERS)">
          {{ t('list.clearFilters') }}
        </button>
      </EmptyState>
      <EmptyState v-else compact icon="search" :title="t('list.empty')" :hint="emptyHint(result)">
        <button
          v-if="result.searchState.keyword && result.searchState.category"
          type="button"
          class="button primary"
          @click="broaden({ category: undefined, subcategories: [] })"
        >
          {{ t('list.searchEverywhere') }}
        </button>
        <button
          type="button"
          class="button"
          @click="broaden({ keyword: '', collection: undefined, category: undefined, subcategories: [] })"
        >
          {{ t('list.browseAll') }}
        </button>
      </EmptyState>
      <BrowseInstead />
    </template>
    <section v-else aria-labelledby="results-heading">
      <h2 id="results-heading" class="sr-only">
        {{ t(result.match === 'related' ? 'list.related' : 'list.goods') }}
      </h2>
      <FallbackNote
        v-if="result.match === 'related'"
        :keyword="result.searchState.keyword"
        :dropped-words="result.droppedWords"
      />
      <GoodsGrid
        :goods="result.goodsList"
        :badge="result.match === 'related' ? t('list.badge') : undefined"
        @open="onOpen"
      />
      <SearchPagination
        v-if="result.totalPages > 1"
        :state="result.searchState"
        :total-pages="result.totalPages"
      />
    </section>
    <GoodsSection v-if="result?.relatedList.length" :title="t('list.related')" :note="t('list.relatedNote')">
      <GoodsGrid
        :goods="result.relatedList"
        :badge="t('list.badge')"
        @open="(goods, index) => onOpen(goods, (result?.goodsList.length ?? 0) + index)"
      />
    </GoodsSection>
  </div>
</template>
