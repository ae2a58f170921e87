<script setup lang="ts">
/** Links to the second- and third-level categories under one top-level category. */
import { useI18n } from 'vue-i18n';
import PlainLink from '../navigation/PlainLink.vue';
import { searchLink } from '../search/search-state';
import SvgIcon from '../theme/SvgIcon.vue';
import { visibleChildren, type CategoryNode } from './category-tree';

defineProps<{ node: CategoryNode }>();
const { t } = useI18n();
</script>

<template>
  <div class="category-panel">
    <PlainLink class="whole" :to="searchLink({ category: node })">
      {{ t('categories.allOf', { name: node.name }) }}<SvgIcon name="right" />
    </PlainLink>
    <div v-for="group in visibleChildren(node)" :key="group.id" class="group">
      <PlainLink class="second link" :to="searchLink({ category: group })">{{ group.name }}</PlainLink>
      <ul>
        <li v-for="leaf in visibleChildren(group)" :key="leaf.id">
          <PlainLink class="third link" :to="searchLink({ category: leaf })">{{ leaf.name }}</PlainLink>
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.category-panel {
  padding: 18px 24px;
  overflow-y: auto;
  overscroll-behavior: contain;
  background: var(--surface);
}

.whole {
  display: inline-flex;
  gap: 4px;
  align-items: center;
  margin-bottom: 12px;
  color: var(--brand);
  font-size: 16px;
  font-weight: 600;
}

.icon {
  font-size: 12px;
}

.group {
  display: grid;
  grid-template-columns: 104px minmax(0, 1fr);
  gap: 6px 12px;
  align-items: start;
  padding: 12px 0;
  border-top: 1px solid var(--border);
}

.second {
  padding: 4px 0;
  font-weight: 600;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}

.third {
  display: block;
  padding: 5px 12px;
  border-radius: var(--radius-small);
  background: var(--surface-muted);
  font-size: 13px;
}

@media (max-width: 859px) {
  .category-panel {
    padding: 12px 14px;
  }

  .group {
    grid-template-columns: minmax(0, 1fr);
  }

  .third {
    padding-block: 8px;
  }
}
</style>
