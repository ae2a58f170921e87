<script setup lang="ts">
/** Downloads and loads all synonym groups, in Solr's format. */
import { Download, Upload } from '@element-plus/icons-vue';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useDialog } from '../dialogs/use-dialog';
import { download } from '../downloads/download';
import ErrorAlert from '../feedback/ErrorAlert.vue';
import { useFormSubmit } from '../forms/use-form-submit';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import LoadSynonymsDialog from './LoadSynonymsDialog.vue';

const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();
const { busy, errorMessage, trySubmit } = useFormSubmit();
const { dialog: isLoading, closeDialog } = useDialog<true>(() => emit('changed'));

async function downloadAll(): Promise<void> {
  const { text } = await staffRequest<{ text: string }>('list/synonyms/solr');
  download(new Blob([text], { type: 'text/plain;charset=utf-8' }), 'synonyms.txt');
}
</script>

<template>
  <div class="row">
    <ElButton size="small" :icon="Download" :loading="busy" @click="trySubmit(downloadAll)">{{
      t('merchandising.download')
    }}</ElButton>
    <ElButton v-if="canEdit" size="small" :icon="Upload" @click="isLoading = true">{{
      t('merchandising.loadMany')
    }}</ElButton>
  </div>
  <ErrorAlert :message="errorMessage" />
  <LoadSynonymsDialog v-if="isLoading" @close="closeDialog" />
</template>
