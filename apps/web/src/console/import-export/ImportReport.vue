<script setup lang="ts">
/** The result of an import or a dry run: counts, changes, warnings, conflicts and rejected rows. */
import { Download } from '@element-plus/icons-vue';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { download } from '../downloads/download';
import ChangeTable from './ChangeTable.vue';
import ConflictTable from './ConflictTable.vue';
import type { ImportResult } from './jobs';

const COUNTS = ['created', 'updated', 'unchanged', 'refusedCount'] as const;

const { report, fileName } = defineProps<{ report: ImportResult; heading: string; fileName: string }>();
const { t, n } = useI18n();

const downloadAs = (content: Blob, suffix: string): void =>
  download(content, `${fileName.replace(/(-refused)?\.\w+$/, '')}-${suffix}.csv`);
</script>

<template>
  <section class="stack tight" :aria-label="heading">
    <h3>{{ heading }}</h3>
    <dl>
      <div v-for="count in COUNTS" :key="count">
        <dt class="note">{{ t(`transfer.counts.${count}`) }}</dt>
        <dd :class="{ rejected: count === 'refusedCount' && report[count] > 0 }">{{ n(report[count]) }}</dd>
      </div>
    </dl>
    <p v-if="report.emptyProducts" class="note">{{ t('transfer.emptyProducts', report.emptyProducts) }}</p>
    <ChangeTable v-if="report.changes.length > 0" :changes="report.changes" />
    <ul v-if="report.warnings.length > 0" class="warnings" :aria-label="t('transfer.warnings')">
      <li v-for="warning in report.warnings" :key="warning">{{ warning }}</li>
    </ul>
    <template v-if="report.conflicts?.length">
      <p>{{ t('transfer.conflictsHelp', { count: n(report.conflictCount) }) }}</p>
      <ConflictTable :conflicts="report.conflicts" />
      <div class="row">
        <ElButton :icon="Download" @click="downloadAs(report.conflictsCsv, 'conflicts')">{{
          t('transfer.downloadConflicts')
        }}</ElButton>
        <span v-if="report.conflictCount > report.conflicts.length" class="note">{{
          t('transfer.truncatedList', { shown: report.conflicts.length })
        }}</span>
      </div>
    </template>
    <template v-if="report.refusedCount > 0">
      <ul class="entries" :aria-label="t('transfer.rejectedRows')">
        <li v-for="({ line, reason }, index) in report.refused" :key="index">
          <span class="rejected">{{ t('transfer.lineNumber', { line }) }}</span>
          <span class="entry-main">{{ reason }}</span>
        </li>
      </ul>
      <div class="row">
        <ElButton :icon="Download" @click="downloadAs(report.refusedCsv, 'refused')">{{
          t('transfer.downloadRejected')
        }}</ElButton>
        <span v-if="report.refusedCount > report.refused.length" class="note">{{
          t('transfer.truncatedList', { shown: report.refused.length })
        }}</span>
      </div>
      <p class="note">{{ t('transfer.rejectedHelp') }}</p>
    </template>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
  gap: 12px;
}

dd {
  font-size: 20px;
  font-variant-numeric: tabular-nums;
}

.rejected {
  color: var(--el-color-danger);
}

.warnings {
  padding: 8px 12px;
  border-radius: 6px;
  background: var(--el-color-warning-light-9);
  color: var(--el-color-warning);
}
</style>
