<script setup lang="ts">
/** The shopper's own feed: the post composer, then their posts and those of the authors they follow. */
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import SignInPrompt from '../account/SignInPrompt.vue';
import { shopper } from '../account/session';
import PostComposer from '../composer/PostComposer.vue';
import { clearFeedCache } from '../feed-cache/feed-cache';
import EmptyState from '../feedback/EmptyState.vue';
import FeedTab from './FeedTab.vue';
import PostList from './PostList.vue';

const { t } = useI18n();
const reloadCount = ref(0);

function reloadPosts(): void {
  clearFeedCache();
  reloadCount.value += 1;
}
</script>

<template>
  <FeedTab view="feed">
    <template v-if="shopper">
      <PostComposer v-if="shopper.id" :key="shopper.id" :shopper-id="shopper.id" @submitted="reloadPosts" />
      <PostList :key="`${shopper.token} ${reloadCount}`" path="/api/user/auth/feed">
        <template #empty>
          <EmptyState icon="chat" :title="t('feed.empty')" :hint="t('feed.emptyHint')">
            <RouterLink class="button primary" to="/feed/latest">{{ t('feed.discover') }}</RouterLink>
          </EmptyState>
        </template>
      </PostList>
    </template>
    <SignInPrompt v-else />
  </FeedTab>
</template>
