<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { staffCall } from '../session/session';
import FormDialog from './FormDialog.vue';

const { path } = defineProps<{ name: string; path: string; note: string }>();
const { t } = useI18n();

const remove = (): Promise<unknown> => staffCall(path, { method: 'DELETE' });
</script>

<template>
  <FormDialog
    :title="t('forms.deleteTitle', { name })"
    :action="t('forms.delete')"
    :done="t('forms.deleted')"
    :submit="remove"
  >
    <p>{{ note }}</p>
  </FormDialog>
</template>
