<script setup lang="ts">
import { ElCheckbox } from 'element-plus';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../forms/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { staffCall } from '../session/session';

const emit = defineEmits<{ created: [secret: string] }>();
const { t } = useI18n();
const draft = reactive({ name: '', readOnly: false });

async function create(): Promise<void> {
  emit('created', (await staffCall<{ key: string }>('product/apiKeys', { body: draft })).key);
}
</script>

<template>
  <FormDialog :title="t('team.createKey')" :submit="create">
    <TextField v-model="draft.name" :label="t('forms.name')" :hint="t('team.keyNameHelp')" required />
    <ElCheckbox v-model="draft.readOnly">{{ t('shell.readOnly') }}</ElCheckbox>
  </FormDialog>
</template>
