<script setup lang="ts">
/** Lists feed posts for moderation, optionally for one author. */
import { Delete } from '@element-plus/icons-vue';
import type { Post, PostPage } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import DeleteDialog from '../dialogs/DeleteDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import CreateButton from '../lists/CreateButton.vue';
import RowAction from '../lists/RowAction.vue';
import { useQueryParams } from '../navigation/use-query-params';
import CursorPagination from '../pagination/CursorPagination.vue';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import BrandPostDialog from './BrandPostDialog.vue';
import PostRow from './PostRow.vue';

const EXCERPT_LENGTH = 30;

const { t } = useI18n();
const queryParams = useQueryParams();
const posts = useAsyncData(
  () => ({ authorId: queryParams.get('author'), cursor: queryParams.get('before') }),
  (query, signal) =>
    staffRequest<PostPage>(`user/posts?${new URLSearchParams(query).toString()}`, { signal }),
);
const { dialog, closeDialog } = useDialog<{ kind: 'create' } | { kind: 'delete'; post: Post }>(posts.reload);

function excerptOf({ text }: Post): string {
  const characters = Array.from(text);
  return characters.length > EXCERPT_LENGTH ? `${characters.slice(0, EXCERPT_LENGTH).join('')}…` : text;
}
</script>

<template>
  <section class="card stack" :aria-label="t('posts.all')">
    <div class="row space-between">
      <div class="row">
        <h2>{{ t(queryParams.get('author') ? 'posts.byOne' : 'posts.all') }}</h2>
        <ElButton v-if="queryParams.get('author')" @click="queryParams.update({ author: '', before: '' })">{{
          t('posts.everyone')
        }}</ElButton>
      </div>
      <CreateButton v-if="canEdit" :label="t('posts.create')" @click="dialog = { kind: 'create' }" />
    </div>
    <AsyncContent v-slot="{ data }" :source="posts">
      <ul v-if="data.posts.length > 0" class="entries">
        <PostRow v-for="post in data.posts" :key="post.id" :post>
          <RowAction
            v-if="canEdit"
            :icon="Delete"
            :label="t('forms.delete')"
            :target="excerptOf(post)"
            @click="dialog = { kind: 'delete', post }"
          />
        </PostRow>
      </ul>
      <p v-else class="empty-state">{{ t('posts.none') }}</p>
      <CursorPagination :next-cursor="data.nextCursor" />
    </AsyncContent>
  </section>

  <BrandPostDialog v-if="dialog?.kind === 'create'" @close="closeDialog" />
  <DeleteDialog
    v-else-if="dialog"
    :name="excerptOf(dialog.post)"
    :path="`user/posts/${dialog.post.id}`"
    :note="t('posts.deleteNote')"
    @close="closeDialog"
  />
</template>
