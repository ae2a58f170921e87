<script setup lang="ts">
/** A running job's progress bar and stop button, or the reason that the job failed. */
import { ElAlert, ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import type { JobFailure, JobProgress } from './jobs';

defineProps<{ progress?: JobProgress; failure?: JobFailure }>();
defineEmits<{ stop: [] }>();
const { t, n } = useI18n();
</script>

<template>
  <div v-if="progress" class="row">
    <span role="status">{{ t(`transfer.steps.${progress.step}`) }}</span>
    <progress
      v-if="progress.total > 0"
      :value="progress.done"
      :max="progress.total"
      :aria-label="t('transfer.progress')"
    />
    <progress v-else :aria-label="t('transfer.progress')" />
    <span v-if="progress.total > 0" class="note">{{ n(progress.done) }} / {{ n(progress.total) }}</span>
    <ElButton @click="$emit('stop')">{{ t('transfer.stop') }}</ElButton>
  </div>
  <ElAlert
    v-else-if="failure"
    :type="failure.cause === 'stopped' ? 'info' : 'error'"
    :title="t(`transfer.failures.${failure.cause}`, { ...failure })"
    :closable="false"
    show-icon
  />
</template>

<style scoped>
progress {
  flex: 1 1 120px;
}
</style>
