<script setup lang="ts">
/** Sets the share of visitors who get ranking without learning. */
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { saveLearningSettings } from './learning-api';

const MAX_PERCENT = 50;

const { percent } = defineProps<{ percent: number }>();
const { t } = useI18n();
const draft = reactive({ percent: String(percent) });

async function submit(): Promise<void> {
  const controlPercent = Number(draft.percent);
  if (controlPercent !== percent) await saveLearningSettings({ controlPercent });
}
</script>

<template>
  <FormDialog :title="t('learning.share.title')" :draft :submit>
    <TextField
      v-model="draft.percent"
      type="number"
      min="0"
      :max="MAX_PERCENT"
      field="controlPercent"
      :label="t('learning.share.label')"
      :hint="t('learning.share.hint', { max: MAX_PERCENT })"
      required
    />
    <p>{{ t('learning.restartsComparison') }}</p>
  </FormDialog>
</template>
