<script setup lang="ts" generic="Kind extends SheetJob['kind']">
/** Reads a sheet of SKUs or of prices. Its rows are used only if all of them can be read. */
import { ElAlert, ElButton } from 'element-plus';
import { computed, ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import ErrorAlert from '../feedback/ErrorAlert.vue';
import FileButton from '../forms/FileButton.vue';
import TextField from '../forms/TextField.vue';
import JobStatus from '../import-export/JobStatus.vue';
import type { SheetJob, SheetResults } from '../import-export/jobs';
import { useJob } from '../import-export/use-job';

const MAX_PROBLEMS_SHOWN = 10;

const { kind } = defineProps<{ kind: Kind; hint: string }>();
const rows = defineModel<SheetResults[Kind]['rows']>({ required: true });
const { t, n } = useI18n();
const { progress, failure, run, stop } = useJob();

const file = shallowRef<File>();
const map = ref('');
const sheet = shallowRef<SheetResults[SheetJob['kind']]>();
// The field is mounted afresh when the user comes back to it, and rows that it does not show must not be saved.
rows.value = [];

async function read(): Promise<void> {
  if (!file.value) return;
  rows.value = [];
  sheet.value = undefined;
  const job: SheetJob = { kind, file: file.value, options: { map: map.value.trim() || undefined } };
  sheet.value = await run(job);
  if (sheet.value?.refused.length === 0) rows.value = sheet.value.rows;
  if (failure.value?.cause === 'unreadable') map.value = failure.value.suggestedMap ?? map.value;
}

function choose([chosen]: [File, ...File[]]): void {
  file.value = chosen;
  map.value = '';
  void read();
}

const problems = computed((): string | undefined => {
  const refused = sheet.value?.refused ?? [];
  if (refused.length === 0) return undefined;
  const lines = refused.slice(0, MAX_PROBLEMS_SHOWN).map((row) => t('goodsSelection.line', { ...row }));
  return [t('goodsSelection.refused', { total: n(refused.length) }), ...lines].join('\n');
});
</script>

<template>
  <div class="stack tight">
    <div class="row">
      <FileButton :label="t('forms.chooseFile')" accept=".csv,.tsv,.txt,.xlsx,.xls" @select="choose" />
      <b v-if="rows.length > 0" role="status">{{
        t('goodsSelection.rows', { name: file?.name, total: n(rows.length) }, rows.length)
      }}</b>
      <span v-else class="note">{{ hint }}</span>
    </div>
    <JobStatus :progress :failure @stop="stop" />
    <template v-if="failure?.cause === 'unreadable'">
      <TextField v-model="map" :label="t('transfer.map')" :hint="t('transfer.mapHelp')" />
      <div>
        <ElButton @click="read">{{ t('transfer.readAgain') }}</ElButton>
      </div>
    </template>
    <ErrorAlert :message="problems" />
    <ElAlert
      v-if="sheet?.warnings.length"
      type="warning"
      :title="sheet.warnings.join('\n')"
      :closable="false"
      show-icon
    />
  </div>
</template>
