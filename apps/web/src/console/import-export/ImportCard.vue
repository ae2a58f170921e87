<script setup lang="ts">
/** The import flow: choose a file, preview it with a dry run, then import it and show the report. */
import { ElAlert, ElButton, ElCheckbox } from 'element-plus';
import { computed, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLeaveWarning } from '../navigation/use-leave-warning';
import FileDropZone from './FileDropZone.vue';
import ImportReport from './ImportReport.vue';
import JobStatus from './JobStatus.vue';
import ParseOptionsForm from './ParseOptionsForm.vue';
import RowPreview from './RowPreview.vue';
import { useImport } from './use-import';

const emit = defineEmits<{ importing: [isImporting: boolean] }>();
const { t, n } = useI18n();
const {
  job,
  options,
  firstRows,
  report,
  progress,
  failure,
  isPreviewStale,
  isConfirmed,
  selectFile,
  start,
  stop,
} = useImport();

const isImporting = computed((): boolean => job.value?.kind === 'import' && progress.value !== undefined);
const acceptedCount = computed((): number =>
  [report.value, report.value?.emptyProducts].reduce(
    (sum, counts) => sum + (counts ? counts.created + counts.updated + counts.unchanged : 0),
    0,
  ),
);
const canImport = computed(
  (): boolean =>
    acceptedCount.value > 0 && !isPreviewStale.value && (isConfirmed.value || !report.value?.massChange),
);
watch(isImporting, (value) => emit('importing', value));
useLeaveWarning(() => (isImporting.value ? t('transfer.leavingImport') : undefined));
</script>

<template>
  <section class="card stack" :aria-label="t('transfer.import')">
    <div>
      <h2>{{ t('transfer.import') }}</h2>
      <p class="note">{{ t('transfer.importHelp') }}</p>
    </div>
    <FileDropZone :name="job?.file.name" :disabled="isImporting" @select="selectFile" />
    <JobStatus :progress :failure @stop="stop" />

    <template v-if="job?.kind === 'preview'">
      <ParseOptionsForm
        v-if="failure?.cause !== 'tooLarge'"
        v-model:map="options.map"
        v-model:encoding="options.encoding"
        v-model:sheet="options.sheet"
        :expanded="failure !== undefined"
        @apply="start('preview')"
      />
      <RowPreview v-if="firstRows.length > 0" :rows="firstRows" />
      <template v-if="report">
        <ImportReport :report :heading="t('transfer.preview')" :file-name="job.file.name" />
        <template v-if="report.massChange">
          <ElAlert
            type="error"
            :title="
              t('transfer.massChange', {
                withdrawn: n(report.massChange.withdrawn),
                total: n(report.massChange.total),
              })
            "
            :closable="false"
            show-icon
          />
          <ElCheckbox v-model="isConfirmed">{{ t('transfer.confirmMassChange') }}</ElCheckbox>
        </template>
        <div class="row">
          <ElButton type="primary" :disabled="!canImport" @click="start('import')">{{
            t('transfer.start', { total: n(acceptedCount) }, acceptedCount)
          }}</ElButton>
          <span v-if="isPreviewStale" class="note">{{ t('transfer.stale') }}</span>
        </div>
      </template>
    </template>

    <template v-else-if="job && report">
      <ElAlert
        :type="report.isSearchable ? 'success' : 'warning'"
        :title="t(report.isSearchable ? 'transfer.finished' : 'transfer.notYetSearchable')"
        :closable="false"
        show-icon
      />
      <ImportReport :report :heading="t('transfer.outcome')" :file-name="job.file.name" />
    </template>
    <div v-else-if="failure?.cause === 'needsConfirmation'" class="row">
      <ElButton type="primary" @click="start('preview')">{{ t('transfer.readAgain') }}</ElButton>
    </div>
    <div v-else-if="failure" class="row">
      <ElButton type="primary" @click="start('import')">{{ t('transfer.again') }}</ElButton>
      <span class="note">{{ t('transfer.idempotentNote') }}</span>
    </div>
  </section>
</template>
