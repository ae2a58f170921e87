<script setup lang="ts">
/** Shows the last import, and undoes it after a confirmation. */
import type { LastImport, UNDO_DAYS } from '@huojia/contracts';
import { ElAlert, ElButton } from 'element-plus';
import { ref, shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { formatTime } from '../../i18n/format-time';
import { download } from '../downloads/download';
import AsyncContent from '../feedback/AsyncContent.vue';
import { useLeaveWarning } from '../navigation/use-leave-warning';
import { staffRequest } from '../session/session';
import JobStatus from './JobStatus.vue';
import type { UndoResult } from './jobs';
import { useJob } from './use-job';

/**
 * This is duplicated because the web app imports only types from the contracts. The type annotation keeps it equal to
 * the server's constant.
 */
const UNDO_WINDOW_DAYS: typeof UNDO_DAYS = 30;

const { isImporting } = defineProps<{ isImporting: boolean }>();
const emit = defineEmits<{ started: [] }>();
const { t, n, locale } = useI18n();
const { progress, failure, run, stop } = useJob();
const lastImport = useAsyncData(
  () => isImporting,
  async (_, signal) => ({
    last: await staffRequest<LastImport | null>('product/import/runs/last', { signal }),
  }),
);
const isConfirming = ref(false);
const result = shallowRef<UndoResult>();
useLeaveWarning(() => progress.value && t('transfer.undo.leaving'));
watch(
  () => isImporting,
  () => {
    isConfirming.value = false;
    result.value = undefined;
  },
);

async function undo({ id, steps }: LastImport): Promise<void> {
  isConfirming.value = false;
  emit('started');
  result.value = await run({ kind: 'undo', last: { id, steps } });
  lastImport.reload();
}
</script>

<template>
  <section class="card stack" :aria-label="t('transfer.undo.title')">
    <div>
      <h2>{{ t('transfer.undo.title') }}</h2>
      <p class="note">{{ t('transfer.undo.help', { days: UNDO_WINDOW_DAYS }) }}</p>
    </div>
    <JobStatus :progress :failure @stop="stop" />
    <template v-if="result">
      <ElAlert
        :type="result.isSearchable ? 'success' : 'warning'"
        :title="t(result.isSearchable ? 'transfer.undo.done' : 'transfer.notYetSearchable')"
        :description="
          t('transfer.undo.outcome', {
            removed: n(result.removed),
            reverted: n(result.reverted),
            restored: n(result.restored),
          })
        "
        :closable="false"
        show-icon
      />
      <p v-for="warning in result.warnings" :key="warning" class="note">{{ warning }}</p>
      <template v-if="result.skippedCount > 0">
        <h3>{{ t('transfer.undo.leftAlone', { count: n(result.skippedCount) }) }}</h3>
        <ul class="entries">
          <li v-for="({ warning }, index) in result.leftAlone" :key="index">
            <span class="entry-main">{{ warning.message }}</span>
          </li>
        </ul>
        <div v-if="result.skippedCount > result.leftAlone.length" class="row">
          <ElButton @click="download(result.skippedCsv, 'left-alone.csv')">{{
            t('transfer.undo.download')
          }}</ElButton>
        </div>
      </template>
    </template>
    <AsyncContent v-else-if="!progress" v-slot="{ data: { last } }" :source="lastImport">
      <p v-if="!last" class="note">{{ t('transfer.undo.none') }}</p>
      <template v-else>
        <div>
          <p>{{ last.source }}</p>
          <p class="note">
            {{ formatTime(last.time, locale) }} · {{ last.actor.replace(/^\w+:/, '') }} ·
            {{
              t('transfer.undo.counts', {
                created: n(last.created),
                updated: n(last.updated),
                deleted: n(last.deleted),
              })
            }}
            {{ last.isFinished ? '' : `· ${t('transfer.undo.unfinished')}` }}
          </p>
        </div>
        <div class="row">
          <ElButton :disabled="isImporting || isConfirming" @click="isConfirming = true">{{
            t('transfer.undo.start')
          }}</ElButton>
        </div>
        <div v-if="isConfirming" class="row">
          <span>{{
            t('transfer.undo.question', {
              source: last.source,
              created: n(last.created),
              updated: n(last.updated),
            })
          }}</span>
          <ElButton type="danger" @click="undo(last)">{{ t('transfer.undo.confirm') }}</ElButton>
          <ElButton @click="isConfirming = false">{{ t('forms.cancel') }}</ElButton>
        </div>
      </template>
    </AsyncContent>
  </section>
</template>
