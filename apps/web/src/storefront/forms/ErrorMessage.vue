<script setup lang="ts">
/** Shows an API error. The server has worded its causes in the page's language. */
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ApiError } from '../../api/client';

const {
  error,
  text,
  fieldsShown = [],
} = defineProps<{
  error: ApiError | undefined;
  /** Overrides the default message. */
  text?: string;
  /** The request's fields whose errors are shown beside their inputs, and so not here. */
  fieldsShown?: string[];
}>();
const { t } = useI18n();

const messages = computed((): string[] => {
  if (!error) return [];
  if (text !== undefined) return [text];
  // The server names what is down, which is of no use to a shopper.
  if (error.isOutage) return [t('errors.outage')];
  // An old shop's cart and sign-in give only their own text.
  if (error.errors.length === 0) return [t('errors.rejected', { reason: error.message })];
  return error.errors.filter(({ field = '' }) => !fieldsShown.includes(field)).map(({ message }) => message);
});
</script>

<template>
  <p v-if="messages.length > 0" class="error-message" role="alert">{{ messages.join('\n') }}</p>
</template>

<style scoped>
.error-message {
  padding: 8px 12px;
  border-radius: var(--radius-small);
  background: var(--brand-tint);
  color: var(--brand-dark);
  white-space: pre-line;
}
</style>
