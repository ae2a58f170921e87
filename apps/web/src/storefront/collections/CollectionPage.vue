<script setup lang="ts">
/** A collection's page: its banner above the usual results, or a notice if it is not running. */
import type { CollectionPage } from '@huojia/contracts';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { request, type ApiError } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';
import { useReloadAt } from '../../sales/use-reload-at';
import GoodsGrid from '../cards/GoodsGrid.vue';
import SearchListing from '../search-results/SearchListing.vue';
import { PAGE_SIZE, type SearchState } from '../search/search-state';
import CollectionNotice from './CollectionNotice.vue';

const TOO_MANY_REQUESTS = 429;

const { slug } = defineProps<{ slug: string; state: SearchState }>();
const { t } = useI18n();
const brokenUrl = ref<string>();

const page = useAsyncData(
  () => slug,
  async (requested, signal) => ({
    requested,
    collection: await request<CollectionPage>(`/api/list/collections/${encodeURIComponent(requested)}`, {
      signal,
    }),
  }),
);
const { data, error, loading, reload } = page;
const collection = computed((): CollectionPage | undefined =>
  data.value?.requested === slug && !error.value ? data.value.collection : undefined,
);
useReloadAt(page, () => collection.value?.endTime);

const isRejection = ({ isOutage, code }: ApiError): boolean => !isOutage && code !== TOO_MANY_REQUESTS;

/** A rejected search may mean that staff have ended the collection since the page was opened. */
function recheck(failure: ApiError): void {
  if (isRejection(failure)) reload();
}
</script>

<template>
  <div :aria-busy="loading">
    <SearchListing v-if="collection" :state :collection @failed="recheck">
      <template #top>
        <img
          v-if="collection.imageUrl && collection.imageUrl !== brokenUrl"
          :src="collection.imageUrl"
          alt=""
          @error="brokenUrl = collection.imageUrl"
        />
      </template>
    </SearchListing>
    <CollectionNotice
      v-else-if="error"
      :is-not-running="isRejection(error)"
      :retrying="loading"
      @retry="reload"
    />
    <template v-else>
      <span class="sr-only">{{ t('layout.loading') }}</span>
      <GoodsGrid :skeleton-count="PAGE_SIZE" />
    </template>
  </div>
</template>

<style scoped>
img {
  display: block;
  width: 100%;
  aspect-ratio: 4;
  margin-bottom: var(--gap);
  border-radius: var(--radius);
  object-fit: cover;
}

@media (max-width: 859px) {
  img {
    aspect-ratio: 3;
  }
}
</style>
