<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { listLink } from '../list/list-state';
import LineIcon from '../look/LineIcon.vue';
import ShopLink from '../navigation/ShopLink.vue';
import { withoutRepeats, type Category } from './category-tree';

defineProps<{ path: Category[] }>();
const { t } = useI18n();
</script>

<template>
  <nav :aria-label="t('categories.trail')">
    <ol>
      <li>
        <ShopLink class="link" to="/">{{ t('frame.home') }}</ShopLink>
      </li>
      <li v-if="path.length === 0">
        <LineIcon name="right" />
        <ShopLink class="link" to="/search">{{ t('list.everything') }}</ShopLink>
      </li>
      <li v-for="category in withoutRepeats(path)" :key="category.level">
        <LineIcon name="right" />
        <ShopLink class="link one-line" :to="listLink({ category })">{{ category.name }}</ShopLink>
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
  color: var(--ink-faint);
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
