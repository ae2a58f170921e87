<script setup lang="ts">
/** An author's avatar, name and follow button. */
import type { Author } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { isBrand } from '../../posts/is-brand';
import AuthorAvatar from './AuthorAvatar.vue';
import FollowButton from './FollowButton.vue';
import { useAuthorName } from './use-author-name';

defineProps<{ author: Author; hideFollowButton?: boolean }>();
const { t } = useI18n();
const displayName = useAuthorName();
</script>

<template>
  <div class="author">
    <AuthorAvatar :author />
    <div class="identity">
      <p class="name">
        <RouterLink class="link truncate" :to="{ name: 'author', params: { authorId: author.authorId } }">{{
          displayName(author)
        }}</RouterLink>
        <!-- A shopper can choose any name, so only this badge proves that the author is a brand. -->
        <span v-if="isBrand(author)" class="mark">{{ t('feed.brand') }}</span>
      </p>
      <slot />
    </div>
    <FollowButton v-if="!hideFollowButton" :author />
  </div>
</template>

<style scoped>
.author,
.name {
  display: flex;
  gap: 10px;
  align-items: center;
}

.identity {
  flex: 1;
  min-width: 0;
}

.name {
  gap: 6px;
  font-weight: 600;
}

.mark {
  flex: none;
  padding: 0 7px;
  border-radius: 99px;
  background: var(--brand-tint);
  color: var(--brand);
  font-size: 12px;
}
</style>
