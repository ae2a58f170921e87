<script setup lang="ts">
import type { LastImport, UNDO_DAYS } from '@huojia/contracts';
import { ElAlert, ElButton } from 'element-plus';
import { ref, shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import { formatTime } from '../../language/format-time';
import LoadState from '../feedback/LoadState.vue';
import { useLeaveWarning } from '../forms/use-leave-warning';
import { staffCall } from '../session/session';
import { download } from './download';
import type { Undone } from './jobs';
import JobState from './JobState.vue';
import { useColumnName } from './use-column-name';
import { useJob } from './use-job';

/** The page takes only types from the model, so the compiler keeps this equal to its constant. */
const DAYS: typeof UNDO_DAYS = 30;

const { isImporting } = defineProps<{ isImporting: boolean }>();
const emit = defineEmits<{ started: [] }>();
const { t, n, locale } = useI18n();
const nameOf = useColumnName();
const { progress, failure, run, stop } = useJob();
const latest = useLatest(
  () => isImporting,
  async (_, signal) => ({ last: await staffCall<LastImport | null>('product/import/runs/last', { signal }) }),
);
const isAsking = ref(false);
const undone = shallowRef<Undone>();
useLeaveWarning(() => progress.value && t('transfer.undo.leaving'));
watch(
  () => isImporting,
  () => {
    isAsking.value = false;
    undone.value = undefined;
  },
);

async function undo({ id, steps }: LastImport): Promise<void> {
  isAsking.value = false;
  emit('started');
  undone.value = await run({ kind: 'undo', last: { id, steps } });
  latest.reload();
}
</script>

<template>
  <section class="card stack" :aria-label="t('transfer.undo.title')">
    <div>
      <h2>{{ t('transfer.undo.title') }}</h2>
      <p class="note">{{ t('transfer.undo.help', { days: DAYS }) }}</p>
    </div>
    <JobState :progress :failure @stop="stop" />
    <template v-if="undone">
      <ElAlert
        :type="undone.isSearchable ? 'success' : 'warning'"
        :title="t(undone.isSearchable ? 'transfer.undo.done' : 'transfer.notYetSearchable')"
        :description="
          t('transfer.undo.outcome', {
            removed: n(undone.removed),
            reverted: n(undone.reverted),
            restored: n(undone.restored),
          })
        "
        :closable="false"
        show-icon
      />
      <p v-for="warning in undone.warnings" :key="warning" class="note">{{ warning }}</p>
      <template v-if="undone.leftCount > 0">
        <h3>{{ t('transfer.undo.leftAlone', { count: n(undone.leftCount) }) }}</h3>
        <ul class="entries">
          <li v-for="({ id, name, field, cause }, place) in undone.leftAlone" :key="place">
            <span class="what">{{ name || `ID ${id}` }}{{ field && ` · ${nameOf(field)}` }}</span>
            <span class="note">{{ t(`transfer.undo.causes.${cause}`) }}</span>
          </li>
        </ul>
        <div v-if="undone.leftCount > undone.leftAlone.length" class="row">
          <ElButton @click="download(undone.leftCsv, 'left-alone.csv')">{{
            t('transfer.undo.download')
          }}</ElButton>
        </div>
      </template>
    </template>
    <LoadState v-else-if="!progress" v-slot="{ data: { last } }" :of="latest">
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
          <ElButton :disabled="isImporting || isAsking" @click="isAsking = true">{{
            t('transfer.undo.start')
          }}</ElButton>
        </div>
        <div v-if="isAsking" class="row">
          <span>{{ t('transfer.undo.question') }}</span>
          <ElButton type="danger" @click="undo(last)">{{ t('transfer.undo.confirm') }}</ElButton>
          <ElButton @click="isAsking = false">{{ t('forms.cancel') }}</ElButton>
        </div>
      </template>
    </LoadState>
  </section>
</template>
