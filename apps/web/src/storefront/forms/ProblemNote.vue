<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { CallFailed } from '../../api/call';

const WRONG_CAPTCHA = 217;
const RATE_LIMITED = 429;

defineProps<{
  failure: CallFailed | undefined;
  /** In place of the usual words. */
  text?: string;
}>();
const { t } = useI18n();

function explain({ code, message, isOutage }: CallFailed): string {
  if (isOutage) return t('problems.outage');
  if (code === WRONG_CAPTCHA) return t('problems.captcha');
  if (code !== RATE_LIMITED) return t('problems.refused', { reason: message });
  const minutes = /(\d+) min/.exec(message)?.[1];
  return minutes ? t('problems.tooManyFor', { minutes }) : t('problems.tooMany');
}
</script>

<template>
  <p v-if="failure" class="problem" role="alert">{{ text ?? explain(failure) }}</p>
</template>

<style scoped>
.problem {
  padding: 8px 12px;
  border-radius: var(--radius-small);
  background: var(--brand-wash);
  color: var(--brand-deep);
}
</style>
