<script setup lang="ts">
import { ElAlert, ElButton, ElInput } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { acknowledge, complain } from '../feedback/use-save';
import FormDialog from '../forms/FormDialog.vue';

const { secret } = defineProps<{ secret: string }>();
const { t } = useI18n();

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(secret);
    acknowledge(t('team.copied'));
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    complain(t('team.notCopied'));
  }
}

const selectAll = ({ target }: FocusEvent): void => (target as HTMLInputElement).select();
</script>

<template>
  <FormDialog :title="t('team.secretTitle')" :width="600">
    <ElAlert type="warning" :title="t('team.shownOnce')" :closable="false" show-icon />
    <div class="field-and-button">
      <ElInput :model-value="secret" :aria-label="t('team.secret')" readonly @focus="selectAll" />
      <ElButton type="primary" @click="copy">{{ t('team.copy') }}</ElButton>
    </div>
  </FormDialog>
</template>
