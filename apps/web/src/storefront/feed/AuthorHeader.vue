<script setup lang="ts">
/** The name and follow button at the top of an author's page. */
import type { Author } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { isBrand } from '../../posts/is-brand';
import { shopper, shopperName } from '../account/session';
import AuthorAvatar from '../follows/AuthorAvatar.vue';
import FollowButton from '../follows/FollowButton.vue';
import { useAuthorName } from '../follows/use-author-name';
import { useFollows } from '../follows/use-follows';
import { usePageTitle } from '../navigation/use-page-title';

const { authorId, nameFromPosts } = defineProps<{ authorId: string; nameFromPosts?: string | null }>();
const { t } = useI18n();
const displayName = useAuthorName();
const { authors } = useFollows();

// If the author has no posts, their name may still be in the follow list. An unfollow removes it from that list, so the
// previously computed name is the last fallback.
const author = computed((previous?: Author): Author => {
  const followed = authors.value?.find((candidate) => candidate.authorId === authorId);
  const ownName = authorId === shopper.value?.id ? shopperName.value : undefined;
  return {
    authorId,
    authorName: nameFromPosts ?? ownName ?? followed?.authorName ?? previous?.authorName ?? null,
  };
});
usePageTitle(() => displayName(author.value));
</script>

<template>
  <div class="head surface">
    <AuthorAvatar :author />
    <div class="identity">
      <h1>{{ displayName(author) }}</h1>
      <p v-if="isBrand(author)" class="muted">{{ t('feed.brand') }}</p>
    </div>
    <FollowButton :author />
  </div>
</template>

<style scoped>
.head {
  display: flex;
  gap: 14px;
  align-items: center;
  padding: 20px 16px;
  font-size: 19px;
}

.identity {
  flex: 1;
  min-width: 0;
}

h1 {
  font-size: 20px;
}
</style>
