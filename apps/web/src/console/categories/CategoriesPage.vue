<script setup lang="ts">
/** Shows and manages the three-level category tree, and shows suspected duplicates. */
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import DeleteDialog from '../dialogs/DeleteDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import CreateButton from '../lists/CreateButton.vue';
import FilterableList from '../lists/FilterableList.vue';
import DuplicatesCard from '../merging/DuplicatesCard.vue';
import MergeIntoDialog from '../merging/MergeIntoDialog.vue';
import { createCategoryMerge, useDuplicates } from '../merging/merge-api';
import { canEdit } from '../session/role';
import CategoryDialog from './CategoryDialog.vue';
import CategoryTreeItem from './CategoryTreeItem.vue';
import type { CategoryDialogState } from './category-dialog-state';
import { categoryOptions, fetchCategories, subtreeText, type CategoryNode } from './category-tree';

const { t } = useI18n();
const categories = useAsyncData(fetchCategories);
const tree = computed((): CategoryNode[] => categories.data.value ?? []);
const duplicates = useDuplicates('categories');

function reload(): void {
  categories.reload();
  duplicates.reload();
}
const { dialog, closeDialog } = useDialog<CategoryDialogState>(reload);
</script>

<template>
  <DuplicatesCard :groups="duplicates" @changed="reload" />
  <section class="card stack" :aria-label="t('categories.all')">
    <div class="row space-between">
      <h2>{{ t('categories.all') }}</h2>
      <CreateButton v-if="canEdit" :label="t('categories.createTop')" @click="dialog = { kind: 'create' }" />
    </div>
    <AsyncContent v-slot="{ data }" :source="categories">
      <FilterableList v-slot="{ pageItems, filterText }" :items="data" :get-text="subtreeText" :size="30">
        <ul>
          <CategoryTreeItem
            v-for="category in pageItems"
            :key="category.id"
            :category
            :filter-text
            @open-dialog="dialog = $event"
          />
        </ul>
      </FilterableList>
    </AsyncContent>
  </section>

  <CategoryDialog v-if="dialog?.kind === 'create'" :tree :parent="dialog.parent" @close="closeDialog" />
  <CategoryDialog
    v-else-if="dialog?.kind === 'edit'"
    :tree
    :category="dialog.category"
    @close="closeDialog"
  />
  <MergeIntoDialog
    v-else-if="dialog?.kind === 'merge'"
    :from="{ id: dialog.category.id, name: dialog.category.path }"
    :candidates="categoryOptions(tree, dialog.category.level)"
    :merge="createCategoryMerge(dialog.category.level)"
    @close="closeDialog"
  />
  <DeleteDialog
    v-else-if="dialog"
    :name="dialog.category.path"
    :path="`product/deleteCategory/${dialog.category.level}/${dialog.category.id}`"
    :note="t('categories.deleteNote')"
    @close="closeDialog"
  />
</template>
