<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { listLink } from '../list/list-state';
import LineIcon from '../look/LineIcon.vue';
import ShopLink from '../navigation/ShopLink.vue';
import { choicesUnder, type Branch } from './category-tree';

defineProps<{ branch: Branch }>();
const { t } = useI18n();
</script>

<template>
  <div class="category-panel">
    <ShopLink class="whole" :to="listLink({ category: branch })">
      {{ t('categories.allOf', { name: branch.name }) }}<LineIcon name="right" />
    </ShopLink>
    <div v-for="group in choicesUnder(branch)" :key="group.id" class="group">
      <ShopLink class="second link" :to="listLink({ category: group })">{{ group.name }}</ShopLink>
      <ul>
        <li v-for="leaf in choicesUnder(group)" :key="leaf.id">
          <ShopLink class="third link" :to="listLink({ category: leaf })">{{ leaf.name }}</ShopLink>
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
  border-top: 1px solid var(--line);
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
  background: var(--sunken);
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
