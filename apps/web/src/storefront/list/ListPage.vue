<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRouter } from 'vue-router';
import CategoryTrail from '../categories/CategoryTrail.vue';
import { usePageTitle } from '../frame/use-page-title';
import LineIcon from '../look/LineIcon.vue';
import SideDrawer from '../look/SideDrawer.vue';
import { useNarrow } from '../look/use-narrow';
import ServiceDown from '../notices/ServiceDown.vue';
import FilterChips from './FilterChips.vue';
import FilterPanel from './filters/FilterPanel.vue';
import { countFilters, listLink, NO_FILTERS, type ListState } from './list-state';
import ListResults from './ListResults.vue';
import SortBar from './SortBar.vue';
import { useList } from './use-list';

const { state } = defineProps<{ state: ListState }>();
const { t, n } = useI18n();
const router = useRouter();
const narrow = useNarrow();
const { data: answer, failure, loading, reload, path } = useList(() => state);
const drawerOpen = ref(false);

const title = computed((): string => {
  if (state.keyword) return t('list.resultsFor', { keyword: state.keyword });
  return state.category ? (path.value.at(-1)?.name ?? t('filters.category')) : t('list.everything');
});
usePageTitle(() => title.value);

const tally = computed((): string => {
  if (failure.value) return '';
  if (!answer.value) return t('frame.loading');
  const { total, match, approximate } = answer.value;
  const kind = match === 'related' && total > 0 ? 'relatedTotal' : approximate ? 'roughTotal' : 'total';
  return t(`list.${kind}`, { count: n(total) }, total);
});

function change(changes: Partial<ListState>): void {
  void router.push(listLink({ ...state, page: 1, ...changes }));
}
</script>

<template>
  <div class="list">
    <aside v-if="!narrow" class="sheet" :aria-label="t('filters.title')">
      <FilterPanel :state :answer :path :loading @change="change" />
    </aside>
    <div>
      <CategoryTrail :path />
      <div class="heading">
        <h1>{{ title }}</h1>
        <p role="status">{{ tally }}</p>
      </div>
      <div class="toolbar sheet">
        <SortBar :sort="state.sort" @change="change({ sort: $event })" />
        <button v-if="narrow" type="button" class="opener" aria-haspopup="dialog" @click="drawerOpen = true">
          <LineIcon name="filter" />{{ t('filters.title') }}
          <b v-if="countFilters(state) > 0">{{ countFilters(state) }}</b>
        </button>
      </div>
      <FilterChips :state :answer :path @change="change" />
      <div class="results" :aria-busy="loading">
        <ServiceDown v-if="failure" :retrying="loading" @retry="reload" />
        <ListResults v-else :class="{ outdated: loading && answer }" :answer @change="change" />
      </div>
    </div>
    <SideDrawer
      v-if="narrow && drawerOpen"
      side="right"
      :title="t('filters.title')"
      @close="drawerOpen = false"
    >
      <FilterPanel :state :answer :path :loading @change="change" />
      <template #actions="{ close }">
        <button type="button" class="button" @click="change(NO_FILTERS)">{{ t('filters.reset') }}</button>
        <button type="button" class="button primary" aria-live="polite" @click="close">
          {{ tally ? t('filters.show', { tally }) : t('frame.close') }}
        </button>
      </template>
    </SideDrawer>
  </div>
</template>

<style scoped>
.list {
  display: grid;
  grid-template-columns: 250px minmax(0, 1fr);
  gap: 24px;
  align-items: start;
}

/* It sticks where it starts, so nothing moves under the pointer when new results scroll the page to its top. */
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
  color: var(--ink-faint);
}

.toolbar {
  display: flex;
}

.opener {
  display: flex;
  flex: none;
  gap: 4px;
  align-items: center;
  margin-block: 8px;
  padding: 0 12px 0 10px;
  border-left: 1px solid var(--line);
  font-weight: 500;
}

.opener b {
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
