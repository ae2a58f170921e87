<script setup lang="ts">
import type { Post } from '@huojia/contracts';
import { nextTick, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import ProblemNote from '../forms/ProblemNote.vue';
import ServiceDown from '../notices/ServiceDown.vue';
import StateNotice from '../notices/StateNotice.vue';
import PostCard from './PostCard.vue';
import { usePostStream } from './use-post-stream';

const { path, authorId } = defineProps<{ path: string; authorId?: string }>();
defineSlots<{ head?: (props: { newest: Post | undefined }) => unknown; empty?: () => unknown }>();
const { t } = useI18n();
const { read, busy, failure, loadMore, drop } = usePostStream(path, authorId ? { authorId } : {});
const root = useTemplateRef<HTMLElement>('root');
const more = useTemplateRef<HTMLElement>('more');

// Observed afresh after each page, since a short one may leave the button in view. A failure waits for a press.
watch(
  [more, read],
  ([button], _, onCleanup) => {
    if (!button) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.at(-1)?.isIntersecting && !failure.value) void showMore();
      },
      { rootMargin: '400px' },
    );
    observer.observe(button);
    onCleanup(() => observer.disconnect());
  },
  { flush: 'post' },
);

async function focusPost(place: number): Promise<void> {
  await nextTick();
  (root.value?.querySelectorAll('article')[place] ?? root.value)?.focus({ preventScroll: true });
}

/** From the button, the focus goes on to the first new post, or a keyboard would have to go back for them all. */
async function showMore(): Promise<void> {
  if (busy.value) return;
  const place = read.value?.posts.length ?? 0;
  const hadFocus = document.activeElement === more.value;
  await loadMore();
  // The last page takes the button away, and the focus with it.
  const hasFocus = document.activeElement === more.value || (hadFocus && !more.value);
  if (hasFocus && !failure.value) await focusPost(place);
}

function remove({ id }: Post, place: number): void {
  drop(id);
  void focusPost(Math.max(0, place - 1));
}
</script>

<template>
  <div ref="root" class="stack" tabindex="-1" :aria-busy="busy && !read">
    <slot name="head" :newest="read?.posts[0]" />
    <template v-if="read">
      <PostCard
        v-for="(post, place) in read.posts"
        :key="post.id"
        :post
        :without-follow="authorId !== undefined"
        @deleted="remove(post, place)"
      />
      <ProblemNote :failure />
      <button
        v-if="read.nextCursor"
        ref="more"
        type="button"
        class="button foot"
        :aria-disabled="busy"
        @click="showMore"
      >
        {{ t(busy ? 'frame.loading' : 'feed.more') }}
      </button>
      <p v-else-if="read.posts.length > 0" class="faint foot">{{ t('feed.end') }}</p>
      <slot v-else name="empty">
        <StateNotice icon="chat" :title="t('feed.empty')" :advice="t('feed.quietAdvice')" />
      </slot>
    </template>
    <ServiceDown v-else-if="failure" @retry="loadMore" />
    <template v-else>
      <span class="unseen">{{ t('frame.loading') }}</span>
      <div v-for="place in 3" :key="place" class="bone" />
    </template>
  </div>
</template>

<style scoped>
.foot {
  justify-self: center;
  margin-top: 8px;
  /* Or the browser would keep it in view as posts come in above it, and so load every page. */
  overflow-anchor: none;
}

.bone {
  height: 150px;
  border-radius: var(--radius);
}
</style>
