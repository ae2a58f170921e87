<script setup lang="ts">
/** An infinitely scrolling list of posts, with a "Load more" button for keyboard users. */
import type { Post } from '@huojia/contracts';
import { nextTick, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import EmptyState from '../feedback/EmptyState.vue';
import ServiceUnavailable from '../feedback/ServiceUnavailable.vue';
import ErrorMessage from '../forms/ErrorMessage.vue';
import PostCard from './PostCard.vue';
import { usePostList } from './use-post-list';

const { path, authorId } = defineProps<{ path: string; authorId?: string }>();
defineSlots<{ header?: (props: { newest: Post | undefined }) => unknown; empty?: () => unknown }>();
const { t } = useI18n();
const { feed, busy, error, loadMore, removePost } = usePostList(path, authorId ? { authorId } : {});
const root = useTemplateRef<HTMLElement>('root');
const loadMoreButton = useTemplateRef<HTMLElement>('loadMoreButton');

// The button is observed again after each page, because a short page may leave it in view. After an error, loading
// waits for a click.
watch(
  [loadMoreButton, feed],
  ([button], _, onCleanup) => {
    if (!button) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.at(-1)?.isIntersecting && !error.value) void loadMoreAndFocus();
      },
      { rootMargin: '400px' },
    );
    observer.observe(button);
    onCleanup(() => observer.disconnect());
  },
  { flush: 'post' },
);

async function focusPost(index: number): Promise<void> {
  await nextTick();
  (root.value?.querySelectorAll('article')[index] ?? root.value)?.focus({ preventScroll: true });
}

/**
 * Loads the next page. If the button had focus, focus moves to the first new post, so that a keyboard user does not
 * have to tab back through them all.
 */
async function loadMoreAndFocus(): Promise<void> {
  if (busy.value) return;
  const index = feed.value?.posts.length ?? 0;
  const hadFocus = document.activeElement === loadMoreButton.value;
  await loadMore();
  // The last page removes the button, and its focus with it.
  const hasFocus = document.activeElement === loadMoreButton.value || (hadFocus && !loadMoreButton.value);
  if (hasFocus && !error.value) await focusPost(index);
}

function onDeleted({ id }: Post, index: number): void {
  removePost(id);
  void focusPost(Math.max(0, index - 1));
}
</script>

<template>
  <div ref="root" class="stack" tabindex="-1" :aria-busy="busy && !feed">
    <slot name="header" :newest="feed?.posts[0]" />
    <template v-if="feed">
      <PostCard
        v-for="(post, index) in feed.posts"
        :key="post.id"
        :post
        :hide-follow-button="authorId !== undefined"
        @deleted="onDeleted(post, index)"
      />
      <ErrorMessage :error />
      <button
        v-if="feed.nextCursor"
        ref="loadMoreButton"
        type="button"
        class="button list-footer"
        :aria-disabled="busy"
        @click="loadMoreAndFocus"
      >
        {{ t(busy ? 'layout.loading' : 'feed.more') }}
      </button>
      <p v-else-if="feed.posts.length > 0" class="muted list-footer">{{ t('feed.end') }}</p>
      <slot v-else name="empty">
        <EmptyState icon="chat" :title="t('feed.empty')" :hint="t('feed.noPostsHint')" />
      </slot>
    </template>
    <ServiceUnavailable v-else-if="error" @retry="loadMore" />
    <template v-else>
      <span class="sr-only">{{ t('layout.loading') }}</span>
      <div v-for="index in 3" :key="index" class="skeleton" />
    </template>
  </div>
</template>

<style scoped>
.list-footer {
  justify-self: center;
  margin-top: 8px;
  /*
   * Otherwise scroll anchoring would keep the button in view as posts are added above it, and every page would load.
   */
  overflow-anchor: none;
}

.skeleton {
  height: 150px;
  border-radius: var(--radius);
}
</style>
