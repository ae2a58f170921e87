<script setup lang="ts">
/** Creates, renames or moves a category. */
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import FormDialog from '../dialogs/FormDialog.vue';
import SelectField from '../forms/SelectField.vue';
import TextField from '../forms/TextField.vue';
import { changedFields } from '../forms/changed-fields';
import { useStaleCheck, type FieldSummaries } from '../forms/use-stale-check';
import { staffRequest } from '../session/session';
import { categoryOptions, fetchCategories, flattenCategories, type CategoryNode } from './category-tree';

const { tree, category, parent } = defineProps<{
  tree: readonly CategoryNode[];
  /** The category to rename or move. Absent when creating one. */
  category?: CategoryNode;
  /** The parent of a new category. Absent at the top level. */
  parent?: CategoryNode;
}>();
const { t } = useI18n();
const checkStale = useStaleCheck();

const level = category?.level ?? (parent?.level ?? 0) + 1;
const parents = categoryOptions(tree, level - 1);

interface Draft {
  name: string;
  parentId: number;
}

const toDraft = (saved?: CategoryNode): Draft => ({
  name: saved?.name ?? '',
  parentId: saved?.idPath.at(-2) ?? 0,
});
const original = toDraft(category);
const draft = reactive({ ...original, parentId: parent?.id ?? original.parentId });

const summarise = ({ name, parentId }: Draft): FieldSummaries<Draft> => ({
  name: [t('forms.name'), name],
  parentId: [t('categories.parent'), parents.find(({ id }) => id === parentId)?.name],
});

async function save(headers: IdempotencyHeaders): Promise<unknown> {
  const body = { level, id: category?.id, ...changedFields(original, draft) };
  if (!category) return staffRequest('product/saveCategory', { body, headers });
  const stored = flattenCategories(await fetchCategories()).find(
    (node) => node.level === level && node.id === category.id,
  );
  await checkStale({ original, edited: draft, current: stored && toDraft(stored) }, summarise);
  return staffRequest('product/saveCategory', { body });
}
</script>

<template>
  <FormDialog :title="t(category ? 'categories.edit' : 'categories.create')" :submit="save" :draft>
    <TextField v-model="draft.name" field="name" :label="t('forms.name')" required />
    <SelectField
      v-if="level > 1"
      v-model="draft.parentId"
      field="parentId"
      :label="t('categories.parent')"
      :options="parents"
    />
    <p v-if="category && level > 1" class="note">{{ t('categories.moveNote') }}</p>
  </FormDialog>
</template>
