<script setup lang="ts">
/** Whether changes to the catalogue are reaching search. */
import type { SyncStatus } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { sumBy } from 'es-toolkit';
import { useI18n } from 'vue-i18n';
import { staffRequest } from '../session/session';
import OverviewCard from './OverviewCard.vue';
import { findSyncProblems, type SyncProblem } from './sync-problems';

const { t, n } = useI18n();

async function load(signal: AbortSignal): Promise<{ problems: SyncProblem[]; backlog: number }> {
  const status = await staffRequest<SyncStatus>('list/sync', { signal });
  const backlog = (status.capture?.waiting ?? 0) + sumBy(status.queues ?? [], ({ waiting }) => waiting);
  return { problems: findSyncProblems(status), backlog };
}
</script>

<template>
  <OverviewCard v-slot="{ data: { problems, backlog } }" name="sync" :to="{ name: 'sync' }" :load>
    <p class="row">
      <ElTag :type="problems.length > 0 ? 'danger' : 'success'" disable-transitions>{{
        t(problems.length > 0 ? 'overview.sync.unhealthy' : 'overview.sync.healthy')
      }}</ElTag>
      <span class="note">{{ t('overview.sync.backlog', { count: n(backlog) }) }}</span>
    </p>
    <p v-for="{ kind, count = 0 } in problems" :key="kind">
      {{ t(`overview.sync.problems.${kind}`, { count: n(count) }) }}
    </p>
  </OverviewCard>
</template>
