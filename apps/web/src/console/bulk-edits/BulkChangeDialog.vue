<script setup lang="ts">
/** Asks how one field of the selected goods is to change, and requests a preview. */
import type { BulkEdit } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { LONG_TIMEOUT_MS } from '../../api/client';
import FormDialog from '../dialogs/FormDialog.vue';
import SelectField from '../forms/SelectField.vue';
import ShortSelect from '../forms/ShortSelect.vue';
import TextField from '../forms/TextField.vue';
import type { SelectOption } from '../forms/select-option';
import { staffRequest } from '../session/session';
import { OPERATIONS, toChange, type BulkDraft, type BulkTarget } from './bulk-draft';
import { NO_BRAND, type GoodsLookups } from './goods-lookups';

const { target, lookups } = defineProps<{ target: BulkTarget; lookups: GoodsLookups | undefined }>();
const draft = defineModel<BulkDraft>({ required: true });
const emit = defineEmits<{ previewed: [edit: BulkEdit] }>();
const { t } = useI18n();

const operations = computed((): SelectOption<BulkDraft['operation']>[] =>
  OPERATIONS[draft.value.field].map((id) => ({ id, name: t(`bulkEdits.operations.${id}`) })),
);
/** Undefined unless the new value is chosen from a list. */
const choices = computed((): SelectOption[] | undefined => {
  if (draft.value.field === 'brand')
    return [{ id: NO_BRAND, name: t('goods.noBrand') }, ...(lookups?.brands ?? [])];
  if (draft.value.field !== 'category') return undefined;
  return (lookups?.categories ?? [])
    .filter(({ level }) => level === 3)
    .map(({ id, path }) => ({ id, name: path }));
});
const takesText = computed(
  (): boolean => draft.value.field !== 'shelf' && draft.value.operation !== 'untrackStock',
);

async function requestPreview(): Promise<void> {
  const body = { ...target, change: toChange(draft.value) };
  emit(
    'previewed',
    await staffRequest<BulkEdit>('product/bulkEdits/preview', { body, timeoutMs: LONG_TIMEOUT_MS }),
  );
}
</script>

<template>
  <FormDialog
    :title="t(`bulkEdits.titles.${draft.field}`)"
    :submit="requestPreview"
    :draft
    :submit-label="t('bulkEdits.preview')"
    :success-message="t('bulkEdits.previewed')"
    :incomplete="choices !== undefined && draft.chosenId < 0"
  >
    <ShortSelect
      v-if="operations.length > 1"
      v-model="draft.operation"
      :label="t('bulkEdits.operation')"
      :options="operations"
    />
    <SelectField
      v-if="choices"
      v-model="draft.chosenId"
      :label="t(`bulkEdits.values.${draft.operation}`)"
      :options="choices"
      :field="draft.field === 'brand' ? 'tmId' : 'category3Id'"
    />
    <TextField
      v-else-if="takesText"
      v-model="draft.text"
      :label="t(`bulkEdits.values.${draft.operation}`)"
      v-bind="draft.field === 'tags' ? { type: 'textarea', autosize: true } : { inputmode: 'decimal' }"
      field="change"
      required
    />
    <p class="note">{{ t(`bulkEdits.notes.${draft.field}`) }}</p>
  </FormDialog>
</template>
