<script setup lang="ts">
import type { CaptureState, Job, SyncStatus } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import LoadState from '../feedback/LoadState.vue';
import { useRefreshing } from '../feedback/use-refreshing';
import { useSave } from '../feedback/use-save';
import { canEdit } from '../session/role';
import { staffCall } from '../session/session';
import JobSummary from './JobSummary.vue';
import QueueTable from './QueueTable.vue';

const { t, n } = useI18n();
const save = useSave();
const status = useRefreshing(1, (signal) => staffCall<SyncStatus>('list/sync', { signal }));

async function act(path: string, options: { body: object } | { method: 'DELETE' }): Promise<void> {
  await save(() => staffCall(`list/${path}`, options));
  status.reload();
}

function lagOf({ now, capturedUpTo }: CaptureState): string {
  if (capturedUpTo === null) return '–';
  return t('sync.seconds', { count: n((now - capturedUpTo) / 1e6, { maximumFractionDigits: 1 }) });
}

const isInHand = (jobs: readonly Job[], kind: Job['kind']): boolean =>
  jobs.some((job) => job.kind === kind && job.finishTime === null);
</script>

<template>
  <LoadState v-slot="{ data: { capture, queues, jobs } }" :of="status" steady>
    <section class="card stack tight" :aria-label="t('sync.capture')">
      <h2>{{ t('sync.capture') }}</h2>
      <dl v-if="capture">
        <div>
          <dt class="note">{{ t('sync.method') }}</dt>
          <dd>{{ t(`sync.methods.${capture.method}`) }}</dd>
        </div>
        <div>
          <dt class="note">{{ t('sync.lag') }}</dt>
          <dd>{{ lagOf(capture) }}</dd>
        </div>
        <div>
          <dt class="note">{{ t('sync.unsent') }}</dt>
          <dd>{{ n(capture.waiting) }}</dd>
        </div>
      </dl>
      <p v-else class="nothing">{{ t('sync.down', { name: 'product' }) }}</p>
    </section>

    <section class="card stack tight" :aria-label="t('sync.queues')">
      <h2>{{ t('sync.queues') }}</h2>
      <QueueTable
        v-if="queues"
        :queues
        @replay="(name) => act(`deadLetters/${name}/replay`, { body: {} })"
        @discard="(name) => act(`deadLetters/${name}`, { method: 'DELETE' })"
      />
      <p v-else class="nothing">{{ t('sync.down', { name: 'RabbitMQ' }) }}</p>
    </section>

    <section class="card stack tight" :aria-label="t('sync.jobs')">
      <div class="row apart">
        <h2>{{ t('sync.jobs') }}</h2>
        <div v-if="canEdit" class="row">
          <ElButton :disabled="isInHand(jobs, 'audit')" @click="act('audit', { body: {} })">
            {{ t('sync.kinds.audit') }}
          </ElButton>
          <ElButton :disabled="isInHand(jobs, 'audit')" @click="act('audit', { body: { repair: true } })">
            {{ t('sync.kinds.repair') }}
          </ElButton>
          <ElButton :disabled="isInHand(jobs, 'reindex')" @click="act('reindex', { body: {} })">
            {{ t('sync.kinds.reindex') }}
          </ElButton>
        </div>
      </div>
      <ul>
        <JobSummary v-for="job in jobs" :key="job.id" :job />
      </ul>
    </section>
  </LoadState>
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
