<script setup lang="ts">
import { ElButton, ElDialog } from 'element-plus';
import { useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import ProblemAlert from '../feedback/ProblemAlert.vue';
import { acknowledge } from '../feedback/use-save';
import { uploadsUnderWay } from '../pictures/use-upload';
import { useAttempt } from './use-attempt';

const {
  submit,
  done,
  incomplete,
  width = 520,
} = defineProps<{
  title: string;
  /** Absent for a dialog that only shows something. */
  submit?: () => Promise<unknown>;
  /** In place of "Save" and "Saved". */
  action?: string;
  done?: string;
  incomplete?: boolean;
  width?: number;
}>();
const emit = defineEmits<{ close: [mayHaveChanged: boolean] }>();
const { t } = useI18n();
const { busy, problem, attempt } = useAttempt();
const form = useTemplateRef<HTMLFormElement>('form');

// Even a failed attempt may have changed something: a merge goes in steps, and an answer can be lost.
let hasTried = false;

function close(): void {
  if (!busy.value) emit('close', hasTried);
}

async function send(): Promise<void> {
  if (!submit || incomplete) return;
  hasTried = true;
  if (!(await attempt(submit))) return;
  acknowledge(done ?? t('feedback.saved'));
  close();
}

function focusFirstField(): void {
  // After the dialog has taken the focus for itself.
  requestAnimationFrame(() => {
    if (!form.value?.contains(document.activeElement)) form.value?.querySelector('input')?.focus();
  });
}
</script>

<template>
  <ElDialog
    model-value
    :title
    :width="`min(${width}px, 100vw - 16px)`"
    top="6vh"
    append-to-body
    :close-on-click-modal="false"
    :before-close="close"
    @open-auto-focus="focusFirstField"
  >
    <form ref="form" class="stack" @submit.prevent="send">
      <slot />
      <ProblemAlert :problem />
      <div class="row buttons">
        <ElButton :disabled="busy" @click="close">{{ t(submit ? 'forms.cancel' : 'forms.close') }}</ElButton>
        <ElButton
          v-if="submit"
          type="primary"
          native-type="submit"
          :loading="busy"
          :disabled="incomplete || uploadsUnderWay > 0"
          >{{ action ?? t('forms.save') }}</ElButton
        >
      </div>
    </form>
  </ElDialog>
</template>

<style scoped>
.buttons {
  justify-content: end;
}
</style>
