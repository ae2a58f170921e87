<script setup lang="ts">
/** Shows an API error as a translated message. */
import { useI18n } from 'vue-i18n';
import type { ApiError } from '../../api/client';

const WRONG_CAPTCHA = 217;
const RATE_LIMITED = 429;

defineProps<{
  error: ApiError | undefined;
  /** Overrides the default message. */
  text?: string;
}>();
const { t } = useI18n();

function defaultMessage({ code, message, isOutage }: ApiError): string {
  if (isOutage) return t('errors.outage');
  if (code === WRONG_CAPTCHA) return t('errors.captcha');
  if (code !== RATE_LIMITED) return t('errors.rejected', { reason: message });
  const minutes = /(\d+) min/.exec(message)?.[1];
  return minutes ? t('errors.tooManyFor', { minutes }) : t('errors.tooMany');
}
</script>

<template>
  <p v-if="error" class="error-message" role="alert">{{ text ?? defaultMessage(error) }}</p>
</template>

<style scoped>
.error-message {
  padding: 8px 12px;
  border-radius: var(--radius-small);
  background: var(--brand-tint);
  color: var(--brand-dark);
}
</style>
