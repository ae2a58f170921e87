<script setup lang="ts">
/** Asks for confirmation, then sends DELETE to `path` under /admin. */
import { useI18n } from 'vue-i18n';
import { LONG_TIMEOUT_MS } from '../../api/client';
import { staffRequest } from '../session/session';
import FormDialog from './FormDialog.vue';

const { path } = defineProps<{ name: string; path: string; note: string }>();
const emit = defineEmits<{ deleted: [] }>();
const { t } = useI18n();

async function remove(): Promise<void> {
  await staffRequest(path, { method: 'DELETE', timeoutMs: LONG_TIMEOUT_MS });
  emit('deleted');
}
</script>

<template>
  <FormDialog
    :title="t('forms.deleteTitle', { name })"
    :submit-label="t('forms.delete')"
    :success-message="t('forms.deleted')"
    :submit="remove"
  >
    <slot />
    <p>{{ note }}</p>
  </FormDialog>
</template>
