<script setup lang="ts">
/** Counts the goods that a search finds now, and names the first few. */
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import { searchShop } from './search-shop';

const SAMPLE_SIZE = 3;

const { search, unit } = defineProps<{ search: object; unit: 'products' | 'skus' }>();
const { t, n } = useI18n();

const found = useAsyncData(
  () => ({ ...search, groupBy: unit === 'products' ? 'spu' : undefined, pageSize: SAMPLE_SIZE }),
  async (body, signal) => {
    const { match, total, goodsList } = await searchShop(body, signal);
    // Related goods are what a shopper is offered when nothing matches. They are not part of the search.
    return match === 'exact' ? { total, goodsList } : { total: 0, goodsList: [] };
  },
);
</script>

<template>
  <AsyncContent v-slot="{ data }" :source="found">
    <div class="preview">
      <b role="status">{{ t(`savedSearch.${unit}`, { total: n(data.total) }, data.total) }}</b>
      <p v-for="{ id, title } in data.goodsList" :key="id" class="note">{{ title }}</p>
    </div>
  </AsyncContent>
</template>

<style scoped>
.preview {
  padding: 10px 14px;
  border-radius: 8px;
  background: var(--page-background);
}

p {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
