<script setup lang="ts">
import { ElAlert, ElButton, ElCheckbox } from 'element-plus';
import { computed, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLeaveWarning } from '../forms/use-leave-warning';
import FileDrop from './FileDrop.vue';
import FirstRows from './FirstRows.vue';
import ImportReport from './ImportReport.vue';
import JobState from './JobState.vue';
import ReadingForm from './ReadingForm.vue';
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
  choose,
  start,
  stop,
} = useImport();

const isImporting = computed((): boolean => job.value?.kind === 'import' && progress.value !== undefined);
const accepted = computed((): number =>
  [report.value, report.value?.emptyProducts].reduce(
    (sum, counts) => sum + (counts ? counts.created + counts.updated + counts.unchanged : 0),
    0,
  ),
);
const mayStart = computed(
  (): boolean =>
    accepted.value > 0 && !isPreviewStale.value && (isConfirmed.value || !report.value?.massChange),
);
watch(isImporting, (now) => emit('importing', now));
useLeaveWarning(() => (isImporting.value ? t('transfer.leavingImport') : undefined));
</script>

<template>
  <section class="card stack" :aria-label="t('transfer.import')">
    <div>
      <h2>{{ t('transfer.import') }}</h2>
      <p class="note">{{ t('transfer.importHelp') }}</p>
    </div>
    <FileDrop :name="job?.file.name" :locked="isImporting" @chosen="choose" />
    <JobState :progress :failure @stop="stop" />

    <template v-if="job?.kind === 'preview'">
      <ReadingForm
        v-if="failure?.cause !== 'tooLarge'"
        v-model:map="options.map"
        v-model:encoding="options.encoding"
        v-model:sheet="options.sheet"
        :needed="failure !== undefined"
        @read="start('preview')"
      />
      <FirstRows v-if="firstRows.length > 0" :rows="firstRows" />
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
          <ElButton type="primary" :disabled="!mayStart" @click="start('import')">{{
            t('transfer.start', { total: n(accepted) }, accepted)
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
      <span class="note">{{ t('transfer.safeToRepeat') }}</span>
    </div>
  </section>
</template>
