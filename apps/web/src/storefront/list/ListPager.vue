<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import LineIcon from '../look/LineIcon.vue';
import { focusContent } from '../navigation/arrival';
import ShopLink from '../navigation/ShopLink.vue';
import { LAST_PAGE, listLink, type ListState } from './list-state';
import { pageNumbers } from './page-numbers';

const { state, totalPages } = defineProps<{ state: ListState; totalPages: number }>();
const { t } = useI18n();
const last = computed((): number => Math.min(totalPages, LAST_PAGE));
const linkTo = (page: number): ReturnType<typeof listLink> => listLink({ ...state, page });
</script>

<template>
  <nav :aria-label="t('pager.label')" @click="focusContent">
    <ShopLink v-if="state.page > 1" :to="linkTo(state.page - 1)" :aria-label="t('pager.previous')">
      <LineIcon name="left" />
    </ShopLink>
    <template v-for="(page, slot) in pageNumbers(state.page, last)" :key="slot">
      <span v-if="page === null" aria-hidden="true">…</span>
      <ShopLink
        v-else
        :to="linkTo(page)"
        :aria-label="t('pager.page', { page })"
        :aria-current="page === state.page ? 'page' : undefined"
      >
        {{ page }}
      </ShopLink>
    </template>
    <ShopLink v-if="state.page < last" :to="linkTo(state.page + 1)" :aria-label="t('pager.next')">
      <LineIcon name="right" />
    </ShopLink>
  </nav>
  <p v-if="state.page === last && totalPages > last">{{ t('pager.window') }}</p>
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
  color: var(--ink-faint);
  text-align: center;
}
</style>
