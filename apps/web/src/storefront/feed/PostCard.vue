<script setup lang="ts">
/** One feed post with its goods. Its author also sees a delete button. */
import type { Post } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { ApiError } from '../../api/client';
import { useMutation } from '../../api/use-mutation';
import { formatTime } from '../../i18n/format-time';
import { shopper, shopperRequest } from '../account/session';
import CompactGoodsCard from '../cards/CompactGoodsCard.vue';
import AuthorRow from '../follows/AuthorRow.vue';
import { useAuthorName } from '../follows/use-author-name';
import ConfirmButton from '../forms/ConfirmButton.vue';
import ErrorMessage from '../forms/ErrorMessage.vue';

const NO_SUCH_POST = 201;

const { post } = defineProps<{ post: Post; hideFollowButton: boolean }>();
const emit = defineEmits<{ deleted: [] }>();
const { t, locale } = useI18n();
const displayName = useAuthorName();
const { busy, error, run } = useMutation();

async function remove(): Promise<void> {
  await shopperRequest(`/api/user/auth/posts/${post.id}`, { method: 'DELETE' }).catch((thrown: unknown) => {
    // A post that has already been deleted counts as success.
    if (!(thrown instanceof ApiError && thrown.code === NO_SUCH_POST)) throw thrown;
  });
  emit('deleted');
}
</script>

<template>
  <article class="surface stack" tabindex="-1" :aria-label="displayName(post)">
    <AuthorRow :author="post" :hide-follow-button>
      <time class="muted" :datetime="post.createTime">{{ formatTime(post.createTime, locale) }}</time>
    </AuthorRow>
    <p class="text">{{ post.text }}</p>
    <p v-if="!post.goods" class="muted">{{ t('feed.goodsDown') }}</p>
    <template v-else>
      <ul v-if="post.goods.length > 0">
        <li v-for="goods in post.goods" :key="goods.id">
          <RouterLink class="link" :to="`/item/${goods.id}`"><CompactGoodsCard :goods /></RouterLink>
        </li>
      </ul>
      <p v-if="post.goods.length < post.skuIds.length" class="muted">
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
      <ErrorMessage :error />
    </template>
  </article>
</template>

<style scoped>
article.stack {
  gap: 12px;
  padding: 16px;
}

.text {
  /* Stacked combining marks would otherwise overflow onto other people's posts. */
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
  background: var(--background);
}

.delete {
  justify-content: end;
}
</style>
