<script setup lang="ts">
/** An item's tags, each as a link to the goods that have it. */
import { useId } from 'vue';
import { useI18n } from 'vue-i18n';
import { searchLink } from '../search/search-state';

defineProps<{ tags: string[] }>();
const { t } = useI18n();
const labelId = useId();
</script>

<template>
  <div class="tags">
    <span :id="labelId" class="label">{{ t('item.tags') }}</span>
    <ul :aria-labelledby="labelId">
      <li v-for="tag in tags" :key="tag">
        <RouterLink class="button small" :to="searchLink({ tags: [tag] })">
          <span class="truncate">{{ tag }}</span>
        </RouterLink>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.tags {
  display: grid;
  grid-template-columns: var(--label-width) minmax(0, 1fr);
  gap: 12px;
}

.label {
  color: var(--text-muted);
  line-height: 30px;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}

li,
.button {
  max-width: 100%;
}
</style>
