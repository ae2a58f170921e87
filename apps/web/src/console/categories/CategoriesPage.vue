<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import LongList from '../controls/LongList.vue';
import LoadState from '../feedback/LoadState.vue';
import CreateButton from '../forms/CreateButton.vue';
import DeleteDialog from '../forms/DeleteDialog.vue';
import { useTask } from '../forms/use-task';
import LookalikesCard from '../merging/LookalikesCard.vue';
import { categoryMerger, useLookalikes } from '../merging/merge';
import MergeIntoDialog from '../merging/MergeIntoDialog.vue';
import { canEdit } from '../session/role';
import type { CategoryTask } from './category-task';
import { choicesOnLevel, namesWithin, readCategories, type CategoryNode } from './category-tree';
import CategoryBranch from './CategoryBranch.vue';
import CategoryDialog from './CategoryDialog.vue';

const { t } = useI18n();
const categories = useLatest(
  () => null,
  (_, signal) => readCategories(signal),
);
const tree = computed((): CategoryNode[] => categories.data.value ?? []);
const lookalikes = useLookalikes('categories');

function reload(): void {
  categories.reload();
  lookalikes.reload();
}
const { task, finish } = useTask<CategoryTask>(reload);
</script>

<template>
  <LookalikesCard :groups="lookalikes" @changed="reload" />
  <section class="card stack" :aria-label="t('categories.all')">
    <div class="row apart">
      <h2>{{ t('categories.all') }}</h2>
      <CreateButton v-if="canEdit" :label="t('categories.createTop')" @click="task = { kind: 'create' }" />
    </div>
    <LoadState v-slot="{ data }" :of="categories">
      <LongList v-slot="{ shown, wanted }" :entries="data" :text-of="namesWithin" :size="30">
        <ul>
          <CategoryBranch
            v-for="category in shown"
            :key="category.id"
            :category
            :wanted
            @start="task = $event"
          />
        </ul>
      </LongList>
    </LoadState>
  </section>

  <CategoryDialog v-if="task?.kind === 'create'" :tree :parent="task.parent" @close="finish" />
  <CategoryDialog v-else-if="task?.kind === 'edit'" :tree :category="task.category" @close="finish" />
  <MergeIntoDialog
    v-else-if="task?.kind === 'merge'"
    :from="{ id: task.category.id, name: task.category.path }"
    :among="choicesOnLevel(tree, task.category.level)"
    :merge="categoryMerger(task.category.level)"
    @close="finish"
  />
  <DeleteDialog
    v-else-if="task"
    :name="task.category.path"
    :path="`product/deleteCategory/${task.category.level}/${task.category.id}`"
    :note="t('categories.deleteNote')"
    @close="finish"
  />
</template>
