<script setup lang="ts">
/** Shows how far the search index lags the database, and starts audits and rebuilds. */
import type { CaptureState, Job, SyncStatus } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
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

async function runAction(path: string, options: { body: object } | { method: 'DELETE' }): Promise<void> {
  await save(() => staffRequest(`list/${path}`, options));
  status.reload();
}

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
        @replay="(name) => runAction(`deadLetters/${name}/replay`, { body: {} })"
        @discard="(name) => runAction(`deadLetters/${name}`, { method: 'DELETE' })"
      />
      <p v-else class="empty-state">{{ t('sync.down', { name: 'RabbitMQ' }) }}</p>
    </section>

    <SemanticCard />

    <section class="card stack tight" :aria-label="t('sync.jobs')">
      <div class="row space-between">
        <h2>{{ t('sync.jobs') }}</h2>
        <div v-if="canEdit" class="row">
          <ElButton :disabled="hasUnfinishedJob(jobs, 'audit')" @click="runAction('audit', { body: {} })">
            {{ t('sync.kinds.audit') }}
          </ElButton>
          <ElButton
            :disabled="hasUnfinishedJob(jobs, 'audit')"
            @click="runAction('audit', { body: { repair: true } })"
          >
            {{ t('sync.kinds.repair') }}
          </ElButton>
          <ElButton :disabled="hasUnfinishedJob(jobs, 'reindex')" @click="runAction('reindex', { body: {} })">
            {{ t('sync.kinds.reindex') }}
          </ElButton>
        </div>
      </div>
      <ul>
        <JobSummary v-for="job in jobs" :key="job.id" :job />
      </ul>
    </section>
  </AsyncContent>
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
