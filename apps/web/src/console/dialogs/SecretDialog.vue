<script setup lang="ts">
/** Shows a new API key or webhook secret, which cannot be retrieved again. */
import { ElAlert, ElButton, ElInput } from 'element-plus';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { showErrorToast, showSuccessToast } from '../feedback/toast';
import FormDialog from './FormDialog.vue';

const { secret } = defineProps<{ secret: string }>();
const { t } = useI18n();
const isCopied = ref(false);

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(secret);
    isCopied.value = true;
    showSuccessToast(t('team.copied'));
  } catch {
    // The Clipboard API is not available on a page served over plain HTTP.
    showErrorToast(t('team.notCopied'));
  }
}

const selectAll = ({ target }: FocusEvent): void => (target as HTMLInputElement).select();
</script>

<template>
  <FormDialog
    :title="t('team.secretTitle')"
    :close-warning="isCopied ? undefined : t('team.notCopiedYet')"
    :width="600"
  >
    <ElAlert type="warning" :title="t('team.shownOnce')" :closable="false" show-icon />
    <div class="field-and-button">
      <ElInput
        :model-value="secret"
        :aria-label="t('team.secret')"
        readonly
        @focus="selectAll"
        @copy="isCopied = true"
      />
      <ElButton type="primary" @click="copy">{{ t('team.copy') }}</ElButton>
    </div>
  </FormDialog>
</template>
