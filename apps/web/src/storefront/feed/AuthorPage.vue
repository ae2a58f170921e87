<script setup lang="ts">
/** The posts of one shopper or brand. */
import type { Author } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { request } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';
import { shopper, shopperName } from '../account/session';
import AuthorHeader from './AuthorHeader.vue';
import AuthorNotFound from './AuthorNotFound.vue';
import FeedLayout from './FeedLayout.vue';
import PostList from './PostList.vue';

const { authorId } = defineProps<{ authorId: string }>();
const { t } = useI18n();

const { data, error, loading } = useAsyncData(
  () => authorId,
  (id, signal) => request<Author>(`/api/user/author?authorId=${encodeURIComponent(id)}`, { signal }),
);
// A shopper from the shop's own sign-in is unknown until they first post or follow, but has a page of their own.
const isOwnPage = computed((): boolean => authorId === shopper.value?.id);
const isNotFound = computed(
  (): boolean => !loading.value && !isOwnPage.value && error.value?.errors[0]?.code === 'author.notFound',
);
const authorName = computed((): string | null | undefined => {
  if (data.value?.authorId === authorId) return data.value.authorName;
  return isOwnPage.value ? shopperName.value : undefined;
});
</script>

<template>
  <FeedLayout>
    <AuthorNotFound v-if="isNotFound" />
    <PostList v-else :key="authorId" path="/api/user/posts" :author-id>
      <template #header="{ newest }">
        <div v-if="loading && !newest" class="skeleton header" aria-busy="true">
          <span class="sr-only">{{ t('layout.loading') }}</span>
        </div>
        <AuthorHeader v-else :author="{ authorId, authorName: authorName ?? newest?.authorName ?? null }" />
      </template>
    </PostList>
  </FeedLayout>
</template>

<style scoped>
.header {
  height: 90px;
}
</style>
