<script setup lang="ts">
import type { Post } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { CallFailed } from '../../api/call';
import { formatTime } from '../../language/format-time';
import { shopper, shopperCall } from '../account/session';
import AuthorLine from '../follows/AuthorLine.vue';
import { useAuthorName } from '../follows/use-author-name';
import ConfirmButton from '../forms/ConfirmButton.vue';
import ProblemNote from '../forms/ProblemNote.vue';
import { useAction } from '../forms/use-action';
import GoodsLine from './GoodsLine.vue';

const NO_SUCH_POST = 201;

const { post } = defineProps<{ post: Post; withoutFollow: boolean }>();
const emit = defineEmits<{ deleted: [] }>();
const { t, locale } = useI18n();
const nameOf = useAuthorName();
const { busy, failure, run } = useAction();

async function remove(): Promise<void> {
  await shopperCall(`/api/user/auth/posts/${post.id}`, { method: 'DELETE' }).catch((error: unknown) => {
    // Gone already is as good.
    if (!(error instanceof CallFailed && error.code === NO_SUCH_POST)) throw error;
  });
  emit('deleted');
}
</script>

<template>
  <article class="sheet stack" tabindex="-1" :aria-label="nameOf(post)">
    <AuthorLine :author="post" :without-button="withoutFollow">
      <time class="faint" :datetime="post.createTime">{{ formatTime(post.createTime, locale) }}</time>
    </AuthorLine>
    <p class="text">{{ post.text }}</p>
    <p v-if="!post.goods" class="faint">{{ t('feed.goodsDown') }}</p>
    <template v-else>
      <ul v-if="post.goods.length > 0">
        <li v-for="goods in post.goods" :key="goods.id">
          <RouterLink class="link" :to="`/item/${goods.id}`"><GoodsLine :goods /></RouterLink>
        </li>
      </ul>
      <p v-if="post.goods.length < post.skuIds.length" class="faint">
        {{ t('feed.goodsGone', post.skuIds.length - post.goods.length) }}
      </p>
    </template>
    <template v-if="post.authorId === shopper?.id">
      <ConfirmButton
        class="delete"
        :label="t('feed.delete')"
        :question="t('feed.deleteQuestion')"
        :confirmation="t('feed.confirmDelete')"
        :busy
        @confirm="run(remove)"
      />
      <ProblemNote :failure />
    </template>
  </article>
</template>

<style scoped>
article.stack {
  gap: 12px;
  padding: 16px;
}

.text {
  /* Stacked accents would otherwise spill over other people's posts. */
  overflow: hidden;
  font-size: 15px;
  line-height: 1.65;
  white-space: pre-wrap;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
  gap: 8px;
}

li a {
  display: block;
  border-radius: var(--radius-small);
  background: var(--page);
}

.delete {
  justify-content: end;
}
</style>
