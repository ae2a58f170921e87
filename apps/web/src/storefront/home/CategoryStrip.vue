<script setup lang="ts">
/** A scrolling row of top-level categories, which replaces the category menu on a phone. */
import { useI18n } from 'vue-i18n';
import { useCategories } from '../categories/use-categories';
import { searchLink } from '../search/search-state';

const { t } = useI18n();
const { menu: tree } = useCategories();
</script>

<template>
  <nav v-if="tree?.length !== 0" :aria-label="t('categories.shortcuts')">
    <RouterLink
      v-for="category in tree"
      :key="category.id"
      class="surface truncate"
      :to="searchLink({ category })"
    >
      {{ category.name }}
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  gap: 8px;
  height: 44px;
  margin-inline: calc(-1 * var(--gutter));
  padding-inline: var(--gutter);
  overflow-x: auto;
  scrollbar-width: none;
}

a {
  flex: 1 0 auto;
  max-width: 60%;
  padding: 0 14px;
  outline-offset: -2px;
  font-weight: 500;
  line-height: 44px;
  text-align: center;
}
</style>
