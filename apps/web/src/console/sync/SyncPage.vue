<script setup lang="ts">
/** Shows how far the search index lags the database, and starts audits and rebuilds. */
import type { CaptureState, Job, QueueDepth, SyncStatus } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import FormDialog from '../dialogs/FormDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import { useSave } from '../feedback/use-save';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import JobSummary from './JobSummary.vue';
import QueueTable from './QueueTable.vue';
import SemanticCard from './SemanticCard.vue';

const REFRESH_MS = 1000;

const { t, n } = useI18n();
const save = useSave();
const status = useAsyncData((signal) => staffRequest<SyncStatus>('list/sync', { signal }));
usePolling(status, () => REFRESH_MS);

/** It stays true until the status has been reloaded, since only that shows what the action has started. */
const isActing = ref(false);

async function runAction(path: string, body: object = {}): Promise<void> {
  if (isActing.value) return;
  isActing.value = true;
  await save(() => staffRequest(`list/${path}`, { body }));
  status.reload();
  watch(status.data, () => (isActing.value = false), { once: true });
}

const { dialog: queueToEmpty, closeDialog } = useDialog<QueueDepth>(status.reload);
const discardDeadLetters = ({ name }: QueueDepth): Promise<unknown> =>
  staffRequest(`list/deadLetters/${name}`, { method: 'DELETE' });

/** Formats how far change capture is behind the database. Both times are in microseconds. */
function formatLag({ now, capturedUpTo }: CaptureState): string {
  if (capturedUpTo === null) return '–';
  return t('sync.seconds', { count: n((now - capturedUpTo) / 1e6, { maximumFractionDigits: 1 }) });
}

const hasUnfinishedJob = (jobs: readonly Job[], kind: Job['kind']): boolean =>
  jobs.some((job) => job.kind === kind && job.finishTime === null);
</script>

<template>
  <AsyncContent v-slot="{ data: { capture, queues, jobs } }" :source="status" polling>
    <section class="card stack tight" :aria-label="t('sync.capture')">
      <h2>{{ t('sync.capture') }}</h2>
      <dl v-if="capture">
        <div>
          <dt class="note">{{ t('sync.method') }}</dt>
          <dd>{{ t(`sync.methods.${capture.method}`) }}</dd>
        </div>
        <div>
          <dt class="note">{{ t('sync.lag') }}</dt>
          <dd>{{ formatLag(capture) }}</dd>
        </div>
        <div>
          <dt class="note">{{ t('sync.unsent') }}</dt>
          <dd>{{ n(capture.waiting) }}</dd>
        </div>
      </dl>
      <p v-else class="empty-state">{{ t('sync.down', { name: 'product' }) }}</p>
    </section>

    <section class="card stack tight" :aria-label="t('sync.queues')">
      <h2>{{ t('sync.queues') }}</h2>
      <QueueTable
        v-if="queues"
        :queues
        @replay="(name) => runAction(`deadLetters/${name}/replay`)"
        @discard="queueToEmpty = $event"
      />
      <p v-else class="empty-state">{{ t('sync.down', { name: 'RabbitMQ' }) }}</p>
    </section>

    <SemanticCard />

    <section class="card stack tight" :aria-label="t('sync.jobs')">
      <div class="row space-between">
        <h2>{{ t('sync.jobs') }}</h2>
        <div v-if="canEdit" class="row">
          <ElButton :disabled="hasUnfinishedJob(jobs, 'audit')" @click="runAction('audit')">
            {{ t('sync.kinds.audit') }}
          </ElButton>
          <ElButton :disabled="hasUnfinishedJob(jobs, 'audit')" @click="runAction('audit', { repair: true })">
            {{ t('sync.kinds.repair') }}
          </ElButton>
          <ElButton :disabled="hasUnfinishedJob(jobs, 'reindex')" @click="runAction('reindex')">
            {{ t('sync.kinds.reindex') }}
          </ElButton>
        </div>
      </div>
      <ul>
        <JobSummary v-for="job in jobs" :key="job.id" :job />
      </ul>
    </section>
  </AsyncContent>

  <FormDialog
    v-if="queueToEmpty"
    :title="t('sync.discardTitle', { count: n(queueToEmpty.dead) })"
    :submit-label="t('sync.discard')"
    :success-message="t('sync.discarded')"
    :submit="discardDeadLetters.bind(null, queueToEmpty)"
    @close="closeDialog"
  >
    <p>{{ t('sync.discardNote', { name: queueToEmpty.name }) }}</p>
  </FormDialog>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 12px;
  margin: 0;
}

dd {
  margin: 0;
  font-size: 20px;
  font-variant-numeric: tabular-nums;
}

.el-button + .el-button {
  margin-left: 0;
}
</style>
