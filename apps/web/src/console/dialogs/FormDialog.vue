<script setup lang="ts">
/** A modal form that runs `submit`, shows its error, and closes when it succeeds. */
import { ElButton, ElDialog } from 'element-plus';
import { useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import ErrorAlert from '../feedback/ErrorAlert.vue';
import { showSuccessToast } from '../feedback/toast';
import { useFormSubmit } from '../forms/use-form-submit';
import { pendingUploadCount } from '../pictures/use-upload';

const {
  submit,
  successMessage,
  incomplete,
  width = 520,
} = defineProps<{
  title: string;
  /** Omit this for a read-only dialog. */
  submit?: () => Promise<unknown>;
  /** Replaces the "Save" label. */
  submitLabel?: string;
  /** Replaces the "Saved" toast. A function is called once the submission has succeeded. */
  successMessage?: string | (() => string);
  /** Disables the submit button. */
  incomplete?: boolean;
  width?: number;
}>();
const emit = defineEmits<{ close: [mayHaveChanged: boolean] }>();
const { t } = useI18n();
const { busy, errorMessage, trySubmit } = useFormSubmit();
const form = useTemplateRef<HTMLFormElement>('form');

// Even a failed submission may have changed something: a merge runs in steps, and a response can be lost.
let hasSubmitted = false;

function close(): void {
  if (!busy.value) emit('close', hasSubmitted);
}

async function onSubmit(): Promise<void> {
  if (!submit || incomplete) return;
  hasSubmitted = true;
  if (!(await trySubmit(submit))) return;
  const message = typeof successMessage === 'function' ? successMessage() : successMessage;
  showSuccessToast(message ?? t('feedback.saved'));
  close();
}

function focusFirstField(): void {
  // Wait a frame, because the dialog first moves focus to itself.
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
    <form ref="form" class="stack" @submit.prevent="onSubmit">
      <slot />
      <ErrorAlert :message="errorMessage" />
      <div class="row buttons">
        <ElButton :disabled="busy" @click="close">{{ t(submit ? 'forms.cancel' : 'forms.close') }}</ElButton>
        <ElButton
          v-if="submit"
          type="primary"
          native-type="submit"
          :loading="busy"
          :disabled="incomplete || pendingUploadCount > 0"
          >{{ submitLabel ?? t('forms.save') }}</ElButton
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
