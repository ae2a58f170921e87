<script setup lang="ts">
/** A search's results under their heading, with filters, sorting and pagination. */
import type { CollectionPage } from '@huojia/contracts';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRouter } from 'vue-router';
import type { ApiError } from '../../api/client';
import { provideFlashSales } from '../cards/use-flash-sales';
import CategoryBreadcrumb from '../categories/CategoryBreadcrumb.vue';
import ServiceUnavailable from '../feedback/ServiceUnavailable.vue';
import { usePageTitle } from '../navigation/use-page-title';
import {
  countFilters,
  scopeOf,
  searchLink,
  sortOfOrder,
  type SearchState,
  type Sort,
} from '../search/search-state';
import SvgIcon from '../theme/SvgIcon.vue';
import { useIsMobile } from '../theme/use-is-mobile';
import FilterChips from './FilterChips.vue';
import InterpretationChips from './InterpretationChips.vue';
import SearchResults from './SearchResults.vue';
import SortBar from './SortBar.vue';
import FilterDrawer from './filters/FilterDrawer.vue';
import FilterPanel from './filters/FilterPanel.vue';
import { useSearchResults } from './use-search-results';

const { state, collection } = defineProps<{ state: SearchState; collection?: CollectionPage }>();
const emit = defineEmits<{ failed: [error: ApiError] }>();
const { t, n } = useI18n();
const router = useRouter();
const isMobile = useIsMobile();
const { data: result, error, loading, reload, path, expandAttribute } = useSearchResults(() => state);
const drawerOpen = ref(false);
provideFlashSales(() => scopeOf(state));
watch(error, (failure) => {
  if (failure) emit('failed', failure);
});

const sort = computed((): Sort | undefined => state.sort ?? (collection && sortOfOrder(collection.order)));

const title = computed((): string => {
  if (collection) return collection.title;
  if (state.keyword) return t('list.resultsFor', { keyword: state.keyword });
  if (state.category) return path.value.at(-1)?.name ?? t('filters.category');
  return state.tags.length > 0 ? t('list.tagged', { tags: state.tags.join(' / ') }) : t('list.everything');
});
usePageTitle(() => title.value);

const totalText = computed((): string => {
  if (error.value) return '';
  if (!result.value) return t('layout.loading');
  const { total, match, approximate } = result.value;
  const kind = match === 'related' && total > 0 ? 'relatedTotal' : approximate ? 'approximateTotal' : 'total';
  return t(`list.${kind}`, { count: n(total) }, total);
});

function change(changes: Partial<SearchState>): Promise<unknown> {
  return router.push(searchLink({ ...state, page: 1, ...changes }));
}
</script>

<template>
  <div class="list">
    <aside v-if="!isMobile" class="surface" :aria-label="t('filters.title')">
      <FilterPanel :state :result :path :loading @change="change" @expand="expandAttribute" />
    </aside>
    <div>
      <slot name="top"><CategoryBreadcrumb v-if="!collection" :path /></slot>
      <div class="heading">
        <h1>{{ title }}</h1>
        <p role="status">{{ totalText }}</p>
      </div>
      <p v-if="collection?.description" class="description">{{ collection.description }}</p>
      <div class="toolbar surface">
        <SortBar :sort @change="change({ sort: $event })" />
        <button
          v-if="isMobile"
          type="button"
          class="toggle"
          aria-haspopup="dialog"
          @click="drawerOpen = true"
        >
          <SvgIcon name="filter" />{{ t('filters.title') }}
          <b v-if="countFilters(state) > 0">{{ countFilters(state) }}</b>
        </button>
      </div>
      <InterpretationChips v-if="result?.searchState.keyword && !error" :result @change="change" />
      <FilterChips :state :result :path @change="change" />
      <div class="results" :aria-busy="loading">
        <ServiceUnavailable v-if="error" :retrying="loading" @retry="reload" />
        <SearchResults v-else :class="{ stale: loading && result }" :result @change="change" />
      </div>
    </div>
    <FilterDrawer
      v-if="isMobile && drawerOpen"
      v-slot="drawer"
      :total-text
      :navigate="change"
      @close="drawerOpen = false"
    >
      <FilterPanel :state :result :path :loading @change="drawer.change" @expand="expandAttribute" />
    </FilterDrawer>
  </div>
</template>

<style scoped>
.list {
  display: grid;
  grid-template-columns: 250px minmax(0, 1fr);
  gap: 24px;
  align-items: start;
}

/*
 * The sidebar sticks at its initial position, so that nothing moves under the pointer when new results scroll the
 * page to the top.
 */
aside {
  position: sticky;
  top: calc(var(--header-height) + var(--gap));
  max-height: calc(100vh - var(--header-height) - 2 * var(--gap));
  overflow-y: auto;
  scrollbar-width: thin;
}

.heading {
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;
  align-items: baseline;
  margin-bottom: 12px;
}

h1 {
  font-size: 24px;
}

[role='status'] {
  color: var(--text-muted);
}

.description {
  max-width: 60em;
  margin: -4px 0 14px;
  color: var(--text-secondary);
  white-space: pre-line;
}

/* Where the sort buttons need the whole row, as their English labels do on a phone, the filters get a second one. */
.toolbar {
  display: flex;
  flex-wrap: wrap;
  overflow: hidden;
}

.toggle {
  display: flex;
  flex: 1 0 auto;
  gap: 4px;
  align-items: center;
  justify-content: center;
  min-height: 40px;
  padding: 0 12px 0 10px;
  outline-offset: -4px;
  /* The toolbar clips whichever of these lines lies on its edge. */
  box-shadow:
    -1px 0 var(--border),
    0 -1px var(--border);
  font-weight: 500;
}

.toggle b {
  min-width: 18px;
  border-radius: 9px;
  background: var(--brand);
  color: #fff;
  font-size: 12px;
}

.results {
  margin-top: var(--gap);
}

@media (max-width: 859px) {
  .list {
    grid-template-columns: minmax(0, 1fr);
  }

  h1 {
    font-size: 20px;
  }
}
</style>
