<script setup lang="ts">
/** One audit or rebuild job: its progress while it runs, and then the drift that it found. */
import type { Job } from '@huojia/contracts';
import { ElTag, type TagProps } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';

const TAG_TYPES = {
  waiting: 'info',
  running: 'info',
  matches: 'success',
  repaired: 'warning',
  drift: 'danger',
  failed: 'danger',
} as const satisfies Record<string, TagProps['type']>;

const { job } = defineProps<{ job: Job }>();
const { t, n, locale } = useI18n();

const verdict = computed((): keyof typeof TAG_TYPES => {
  if (job.state !== 'done') return job.state;
  const { missing = 0, stale = 0, extra = 0, repaired = 0, unindexable = 0 } = job.outcome ?? {};
  if (unindexable > 0) return 'drift';
  if (missing + stale + extra === 0) return 'matches';
  return missing + stale + extra > repaired ? 'drift' : 'repaired';
});
</script>

<template>
  <li>
    <div class="row space-between">
      <span class="row">
        <ElTag :type="TAG_TYPES[verdict]" round disable-transitions>{{
          t(`sync.verdicts.${verdict}`)
        }}</ElTag>
        <strong>{{ t(`sync.kinds.${job.repair ? 'repair' : job.kind}`) }}</strong>
        <span class="note">{{ t(`sync.reasons.${job.reason}`) }}</span>
      </span>
      <time class="note" :datetime="job.createTime">{{
        new Date(job.createTime).toLocaleString(locale)
      }}</time>
    </div>
    <label v-if="job.step" class="row note">
      {{ t(`sync.steps.${job.step}`) }}
      <progress :value="job.done" :max="job.total" />
      {{ n(job.done) }} / {{ n(job.total) }}
    </label>
    <p v-if="job.error" class="note">{{ job.error }}</p>
    <template v-if="job.outcome">
      <p class="note">{{ t('sync.outcome', { ...job.outcome, checked: n(job.outcome.checked) }) }}</p>
      <p v-if="job.outcome.stalled" class="note">{{ t('sync.stalled', { step: job.outcome.stalled }) }}</p>
      <details v-if="job.outcome.examples.length > 0" class="note">
        <summary>{{ t('sync.examples') }}</summary>
        <p v-for="{ kind, id, fields } in job.outcome.examples" :key="id">
          SKU {{ id }}: {{ t(`sync.drift.${kind}`) }} {{ fields.join(', ') }}
        </p>
      </details>
      <details v-if="job.outcome.unindexable > 0" class="note" open>
        <summary>{{ t('sync.unindexable', { count: n(job.outcome.unindexable) }) }}</summary>
        <p v-for="{ id, reason } in job.outcome.unindexableExamples" :key="id">SKU {{ id }}: {{ reason }}</p>
      </details>
    </template>
  </li>
</template>

<style scoped>
li {
  display: grid;
  gap: 4px;
  padding: 10px 0;
  border-top: var(--hairline);
}

progress {
  flex: 1;
  accent-color: var(--el-color-primary);
}
</style>
