<script setup lang="ts">
import type { Author } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { isBrand } from '../../posts/is-brand';
import AuthorBadge from './AuthorBadge.vue';
import FollowButton from './FollowButton.vue';
import { useAuthorName } from './use-author-name';

defineProps<{ author: Author; withoutButton?: boolean }>();
const { t } = useI18n();
const nameOf = useAuthorName();
</script>

<template>
  <div class="author">
    <AuthorBadge :author />
    <div class="who">
      <p class="name">
        <RouterLink class="link one-line" :to="{ name: 'author', params: { authorId: author.authorId } }">{{
          nameOf(author)
        }}</RouterLink>
        <!-- A shopper can take any name, but not this mark. -->
        <span v-if="isBrand(author)" class="mark">{{ t('feed.brand') }}</span>
      </p>
      <slot />
    </div>
    <FollowButton v-if="!withoutButton" :author />
  </div>
</template>

<style scoped>
.author,
.name {
  display: flex;
  gap: 10px;
  align-items: center;
}

.who {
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
  background: var(--brand-wash);
  color: var(--brand);
  font-size: 12px;
}
</style>
