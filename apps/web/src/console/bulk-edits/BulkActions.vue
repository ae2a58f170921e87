<script setup lang="ts">
/** The buttons that change the selected goods. Each opens a form, which leads to a preview. */
import type { BulkEdit, BulkField } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import BulkChangeDialog from './BulkChangeDialog.vue';
import BulkPreviewDialog from './BulkPreviewDialog.vue';
import { newBulkDraft, OPERATIONS, type BulkTarget } from './bulk-draft';
import type { GoodsLookups } from './goods-lookups';

const FIELDS = Object.keys(OPERATIONS) as BulkField[];

defineProps<{ target: BulkTarget; lookups: GoodsLookups | undefined }>();
const emit = defineEmits<{
  /** An edit may have started, even if no response said so. */
  submitted: [];
  started: [];
}>();
const { t } = useI18n();

// The draft outlives its form, so that what was typed is still there after a preview is cancelled.
const draft = ref(newBulkDraft('price'));
const isFormOpen = ref(false);
const preview = shallowRef<BulkEdit>();
const hasStarted = ref(false);

function openForm(field: BulkField): void {
  if (draft.value.field !== field) draft.value = newBulkDraft(field);
  isFormOpen.value = true;
}

function closePreview(mayHaveStarted: boolean): void {
  preview.value = undefined;
  if (mayHaveStarted) emit('submitted');
  if (hasStarted.value) emit('started');
}
</script>

<template>
  <div class="row" role="group" :aria-label="t('bulkEdits.title')">
    <ElButton v-for="field in FIELDS" :key="field" size="small" @click="openForm(field)">{{
      t(`bulkEdits.actions.${field}`)
    }}</ElButton>
    <BulkChangeDialog
      v-if="isFormOpen"
      v-model="draft"
      :target
      :lookups
      @previewed="preview = $event"
      @close="isFormOpen = false"
    />
    <BulkPreviewDialog
      v-else-if="preview"
      :edit="preview"
      :lookups
      @started="hasStarted = true"
      @close="closePreview"
    />
  </div>
</template>

<style scoped>
.el-button + .el-button {
  margin-left: 0;
}
</style>
