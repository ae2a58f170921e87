<script setup lang="ts">
import type { Author } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { isBrand } from '../../posts/is-brand';
import { shopper, shopperName } from '../account/session';
import AuthorBadge from '../follows/AuthorBadge.vue';
import FollowButton from '../follows/FollowButton.vue';
import { useAuthorName } from '../follows/use-author-name';
import { useFollows } from '../follows/use-follows';
import { usePageTitle } from '../frame/use-page-title';

const { authorId, postedAs } = defineProps<{ authorId: string; postedAs?: string | null }>();
const { t } = useI18n();
const nameOf = useAuthorName();
const { authors } = useFollows();

// One who has no posts may still be known by name, and stays so after being unfollowed.
const author = computed((before?: Author): Author => {
  const followed = authors.value?.find((each) => each.authorId === authorId);
  const own = authorId === shopper.value?.id ? shopperName.value : undefined;
  return { authorId, authorName: postedAs ?? own ?? followed?.authorName ?? before?.authorName ?? null };
});
usePageTitle(() => nameOf(author.value));
</script>

<template>
  <div class="head sheet">
    <AuthorBadge :author />
    <div class="who">
      <h1>{{ nameOf(author) }}</h1>
      <p v-if="isBrand(author)" class="faint">{{ t('feed.brand') }}</p>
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

.who {
  flex: 1;
  min-width: 0;
}

h1 {
  font-size: 20px;
}
</style>
