<script setup lang="ts">
import { Delete } from '@element-plus/icons-vue';
import type { Post, PostPage } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import OlderTurner from '../address/OlderTurner.vue';
import { useAddress } from '../address/use-address';
import LoadState from '../feedback/LoadState.vue';
import CreateButton from '../forms/CreateButton.vue';
import DeleteDialog from '../forms/DeleteDialog.vue';
import RowAction from '../forms/RowAction.vue';
import { useTask } from '../forms/use-task';
import { canEdit } from '../session/role';
import { staffCall } from '../session/session';
import BrandPostDialog from './BrandPostDialog.vue';
import PostRow from './PostRow.vue';

const OPENING_LENGTH = 30;

const { t } = useI18n();
const address = useAddress();
const posts = useLatest(
  () => ({ authorId: address.read('author'), cursor: address.read('before') }),
  (query, signal) => staffCall<PostPage>(`user/posts?${new URLSearchParams(query).toString()}`, { signal }),
);
const { task, finish } = useTask<{ kind: 'create' } | { kind: 'delete'; post: Post }>(posts.reload);

function openingOf({ text }: Post): string {
  const characters = Array.from(text);
  return characters.length > OPENING_LENGTH ? `${characters.slice(0, OPENING_LENGTH).join('')}…` : text;
}
</script>

<template>
  <section class="card stack" :aria-label="t('posts.all')">
    <div class="row apart">
      <div class="row">
        <h2>{{ t(address.read('author') ? 'posts.byOne' : 'posts.all') }}</h2>
        <ElButton v-if="address.read('author')" @click="address.change({ author: '', before: '' })">{{
          t('posts.everyone')
        }}</ElButton>
      </div>
      <CreateButton v-if="canEdit" :label="t('posts.create')" @click="task = { kind: 'create' }" />
    </div>
    <LoadState v-slot="{ data }" :of="posts">
      <ul v-if="data.posts.length > 0" class="entries">
        <PostRow v-for="post in data.posts" :key="post.id" :post>
          <RowAction
            v-if="canEdit"
            :icon="Delete"
            :label="t('forms.delete')"
            :of="openingOf(post)"
            @click="task = { kind: 'delete', post }"
          />
        </PostRow>
      </ul>
      <p v-else class="nothing">{{ t('posts.none') }}</p>
      <OlderTurner :next="data.nextCursor" />
    </LoadState>
  </section>

  <BrandPostDialog v-if="task?.kind === 'create'" @close="finish" />
  <DeleteDialog
    v-else-if="task"
    :name="openingOf(task.post)"
    :path="`user/posts/${task.post.id}`"
    :note="t('posts.deleteNote')"
    @close="finish"
  />
</template>
