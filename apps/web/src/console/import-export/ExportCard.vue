<script setup lang="ts">
/** Exports the whole catalogue as an Excel or CSV file. */
import { Download } from '@element-plus/icons-vue';
import type { ExportFormat } from '@huojia/catalogue-file';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { download } from '../downloads/download';
import { useLeaveWarning } from '../navigation/use-leave-warning';
import JobStatus from './JobStatus.vue';
import { useJob } from './use-job';

const FORMATS: ExportFormat[] = ['xlsx', 'csv'];

const { t } = useI18n();
const { progress, failure, run, stop } = useJob();
useLeaveWarning(() => progress.value && t('transfer.leavingExport'));

async function exportAs(format: ExportFormat): Promise<void> {
  const content = await run({ kind: 'export', format });
  // The Swedish locale formats the local date as YYYY-MM-DD.
  if (content) download(content, `goods-${new Date().toLocaleDateString('sv')}.${format}`);
}
</script>

<template>
  <section class="card stack" :aria-label="t('transfer.export')">
    <div>
      <h2>{{ t('transfer.export') }}</h2>
      <p class="note">{{ t('transfer.exportHelp') }}</p>
    </div>
    <div class="row">
      <ElButton
        v-for="format in FORMATS"
        :key="format"
        :icon="Download"
        :disabled="Boolean(progress)"
        @click="exportAs(format)"
        >{{ t(`transfer.exportAs.${format}`) }}</ElButton
      >
    </div>
    <JobStatus :progress :failure @stop="stop" />
  </section>
</template>
