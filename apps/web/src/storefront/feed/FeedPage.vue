<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { shopper } from '../account/session';
import SignInNeeded from '../account/SignInNeeded.vue';
import PostComposer from '../composer/PostComposer.vue';
import StateNotice from '../notices/StateNotice.vue';
import FeedFrame from './FeedFrame.vue';
import PostStream from './PostStream.vue';
import { forgetStreams } from './use-post-stream';

const { t } = useI18n();
const restarts = ref(0);

function restart(): void {
  forgetStreams();
  restarts.value += 1;
}
</script>

<template>
  <FeedFrame view="feed">
    <template v-if="shopper">
      <PostComposer :key="shopper.id" :shopper-id="shopper.id" @sent="restart" />
      <PostStream :key="`${shopper.id} ${restarts}`" path="/api/user/auth/feed">
        <template #empty>
          <StateNotice icon="chat" :title="t('feed.empty')" :advice="t('feed.emptyAdvice')">
            <RouterLink class="button primary" to="/feed/latest">{{ t('feed.discover') }}</RouterLink>
          </StateNotice>
        </template>
      </PostStream>
    </template>
    <SignInNeeded v-else />
  </FeedFrame>
</template>
