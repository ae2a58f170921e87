<script setup lang="ts">
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import { changedFields } from '../forms/changed-fields';
import ChoiceField from '../forms/ChoiceField.vue';
import FormDialog from '../forms/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { staffCall } from '../session/session';
import { choicesOnLevel, type CategoryNode } from './category-tree';

const { tree, category, parent } = defineProps<{
  tree: readonly CategoryNode[];
  /** The one to rename or move. */
  category?: CategoryNode;
  /** Of a new one below the top. */
  parent?: CategoryNode;
}>();
const { t } = useI18n();

const level = category?.level ?? (parent?.level ?? 0) + 1;
const parents = choicesOnLevel(tree, level - 1);
const stored = { name: category?.name ?? '', parentId: category?.lineage.at(-2) ?? 0 };
const draft = reactive({ ...stored, parentId: parent?.id ?? stored.parentId });

function save(): Promise<unknown> {
  return staffCall('product/saveCategory', {
    body: { level, id: category?.id, ...changedFields(stored, draft) },
  });
}
</script>

<template>
  <FormDialog :title="t(category ? 'categories.edit' : 'categories.create')" :submit="save">
    <TextField v-model="draft.name" :label="t('forms.name')" required />
    <ChoiceField
      v-if="level > 1"
      v-model="draft.parentId"
      :label="t('categories.parent')"
      :choices="parents"
    />
    <p v-if="category && level > 1" class="note">{{ t('categories.moveNote') }}</p>
  </FormDialog>
</template>
