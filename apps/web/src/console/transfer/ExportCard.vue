<script setup lang="ts">
import { Download } from '@element-plus/icons-vue';
import type { ExportFormat } from '@huojia/catalogue-file';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useLeaveWarning } from '../forms/use-leave-warning';
import { download } from './download';
import JobState from './JobState.vue';
import { useJob } from './use-job';

const FORMATS: ExportFormat[] = ['xlsx', 'csv'];

const { t } = useI18n();
const { progress, failure, run, stop } = useJob();
useLeaveWarning(() => progress.value && t('transfer.leavingExport'));

async function exportAs(format: ExportFormat): Promise<void> {
  const content = await run({ kind: 'export', format });
  // Sweden writes the local date as 2025-01-31.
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
    <JobState :progress :failure @stop="stop" />
  </section>
</template>
