<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import PlainLink from '../navigation/PlainLink.vue';
import { searchLink } from '../search/search-state';
import SvgIcon from '../theme/SvgIcon.vue';
import { dedupePath, type Category } from './category-tree';

defineProps<{ path: Category[] }>();
const { t } = useI18n();
</script>

<template>
  <nav :aria-label="t('categories.breadcrumb')">
    <ol>
      <li>
        <PlainLink class="link" to="/">{{ t('layout.home') }}</PlainLink>
      </li>
      <li v-if="path.length === 0">
        <SvgIcon name="right" />
        <PlainLink class="link" :to="{ name: 'list' }">{{ t('list.everything') }}</PlainLink>
      </li>
      <li v-for="category in dedupePath(path)" :key="category.level">
        <SvgIcon name="right" />
        <PlainLink class="link truncate" :to="searchLink({ category })">{{ category.name }}</PlainLink>
      </li>
    </ol>
  </nav>
</template>

<style scoped>
ol,
li {
  display: flex;
  gap: 6px;
  align-items: center;
  min-width: 0;
}

ol {
  color: var(--text-muted);
  font-size: 13px;
  line-height: 26px;
}

li:first-child {
  flex: none;
}

.icon {
  font-size: 9px;
}
</style>
