<script setup lang="ts">
/** Creates, renames or moves a category. */
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import SelectField from '../forms/SelectField.vue';
import TextField from '../forms/TextField.vue';
import { changedFields } from '../forms/changed-fields';
import { staffRequest } from '../session/session';
import { categoryOptions, type CategoryNode } from './category-tree';

const { tree, category, parent } = defineProps<{
  tree: readonly CategoryNode[];
  /** The category to rename or move. Absent when creating one. */
  category?: CategoryNode;
  /** The parent of a new category. Absent at the top level. */
  parent?: CategoryNode;
}>();
const { t } = useI18n();

const level = category?.level ?? (parent?.level ?? 0) + 1;
const parents = categoryOptions(tree, level - 1);
const original = { name: category?.name ?? '', parentId: category?.idPath.at(-2) ?? 0 };
const draft = reactive({ ...original, parentId: parent?.id ?? original.parentId });

function save(): Promise<unknown> {
  return staffRequest('product/saveCategory', {
    body: { level, id: category?.id, ...changedFields(original, draft) },
  });
}
</script>

<template>
  <FormDialog :title="t(category ? 'categories.edit' : 'categories.create')" :submit="save">
    <TextField v-model="draft.name" :label="t('forms.name')" required />
    <SelectField
      v-if="level > 1"
      v-model="draft.parentId"
      :label="t('categories.parent')"
      :options="parents"
    />
    <p v-if="category && level > 1" class="note">{{ t('categories.moveNote') }}</p>
  </FormDialog>
</template>
