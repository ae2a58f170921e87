<script setup lang="ts">
/** Shows what a bulk edit will change, and starts it. Large price changes and withdrawals must be acknowledged first. */
import type { BulkEdit } from '@huojia/contracts';
import { ElAlert, ElCheckbox } from 'element-plus';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import { staffRequest } from '../session/session';
import BulkEditItems from './BulkEditItems.vue';
import type { GoodsLookups } from './goods-lookups';
import { useBulkEditText } from './use-bulk-edit-text';

const { edit } = defineProps<{ edit: BulkEdit; lookups: GoodsLookups | undefined }>();
const emit = defineEmits<{ started: [] }>();
const { t, n } = useI18n();
const { nameOf, countsOf } = useBulkEditText();

const warnings = computed((): string[] =>
  (['largePriceChanges', 'withdrawals'] as const)
    .filter((kind) => edit[kind] > 0)
    .map((kind) => t(`bulkEdits.warnings.${kind}`, { count: n(edit[kind]) })),
);
const isConfirmed = ref(false);

/** Starting is idempotent, so after a lost response the button can simply be pressed again. */
async function start(): Promise<void> {
  await staffRequest(`product/bulkEdits/${edit.id}/start`, { body: { confirm: isConfirmed.value } });
  emit('started');
}
</script>

<template>
  <FormDialog
    :title="t('bulkEdits.previewTitle', { name: nameOf(edit) })"
    :submit="edit.pending > 0 ? start : undefined"
    :submit-label="t('bulkEdits.start', { count: n(edit.pending) }, edit.pending)"
    :success-message="t('bulkEdits.started')"
    :incomplete="warnings.length > 0 && !isConfirmed"
    :width="760"
  >
    <p>{{ countsOf(edit) }}</p>
    <ElAlert
      v-for="warning in warnings"
      :key="warning"
      type="error"
      :title="warning"
      :closable="false"
      show-icon
    />
    <BulkEditItems v-if="edit.pending + edit.skipped > 0" :edit :lookups />
    <ElCheckbox v-if="warnings.length > 0" v-model="isConfirmed" :label="t('bulkEdits.confirm')" />
  </FormDialog>
</template>
