<script setup lang="ts">
/** The name and follow button at the top of an author's page. The author's own page links to their account. */
import type { Author } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { isBrand } from '../../posts/is-brand';
import { shopper } from '../account/session';
import { canEditAccount } from '../account/use-account-link';
import AuthorAvatar from '../follows/AuthorAvatar.vue';
import FollowButton from '../follows/FollowButton.vue';
import { useAuthorName } from '../follows/use-author-name';
import { usePageTitle } from '../navigation/use-page-title';

const { author } = defineProps<{ author: Author }>();
const { t } = useI18n();
const displayName = useAuthorName();
usePageTitle(() => displayName(author));
</script>

<template>
  <div class="head surface">
    <AuthorAvatar :author />
    <div class="identity">
      <h1>{{ displayName(author) }}</h1>
      <p v-if="isBrand(author)" class="muted">{{ t('feed.brand') }}</p>
    </div>
    <FollowButton :author />
    <RouterLink
      v-if="canEditAccount && author.authorId === shopper?.id"
      class="button small"
      :to="{ name: 'account' }"
      >{{ t('account.settings') }}</RouterLink
    >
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
