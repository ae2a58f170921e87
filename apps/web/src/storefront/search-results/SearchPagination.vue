<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import PlainLink from '../navigation/PlainLink.vue';
import { focusContent } from '../navigation/scroll-and-focus';
import { LAST_PAGE, searchLink, type SearchState } from '../search/search-state';
import SvgIcon from '../theme/SvgIcon.vue';
import { pageNumbers } from './page-numbers';

const { state, totalPages } = defineProps<{ state: SearchState; totalPages: number }>();
const { t } = useI18n();
const lastPage = computed((): number => Math.min(totalPages, LAST_PAGE));
const linkTo = (page: number): ReturnType<typeof searchLink> => searchLink({ ...state, page });
</script>

<template>
  <nav :aria-label="t('pagination.label')" @click="focusContent">
    <PlainLink v-if="state.page > 1" :to="linkTo(state.page - 1)" :aria-label="t('pagination.previous')">
      <SvgIcon name="left" />
    </PlainLink>
    <template v-for="(page, slot) in pageNumbers(state.page, lastPage)" :key="slot">
      <span v-if="page === null" aria-hidden="true">…</span>
      <PlainLink
        v-else
        :to="linkTo(page)"
        :aria-label="t('pagination.page', { page })"
        :aria-current="page === state.page ? 'page' : undefined"
      >
        {{ page }}
      </PlainLink>
    </template>
    <PlainLink v-if="state.page < lastPage" :to="linkTo(state.page + 1)" :aria-label="t('pagination.next')">
      <SvgIcon name="right" />
    </PlainLink>
  </nav>
  <p v-if="state.page === lastPage && totalPages > lastPage">{{ t('pagination.window') }}</p>
</template>

<style scoped>
nav {
  display: flex;
  gap: 6px;
  align-items: center;
  justify-content: center;
  margin-top: 28px;
}

a {
  display: grid;
  flex: 0 1 42px;
  place-items: center;
  height: 42px;
  border-radius: 10px;
  background: var(--surface);
  font-weight: 500;
  white-space: nowrap;
}

a:hover {
  color: var(--brand);
}

a[aria-current] {
  background: var(--brand);
  color: #fff;
}

p {
  margin-top: 12px;
  color: var(--text-muted);
  text-align: center;
}
</style>
