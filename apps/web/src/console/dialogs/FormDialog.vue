<script setup lang="ts">
/**
 * A modal form that runs `submit`, shows its error, and closes when it succeeds. Once it has been edited, it asks before
 * Esc, the corner's button or navigation closes it.
 */
import { ElButton, ElDialog } from 'element-plus';
import { cloneDeep, isEqual } from 'es-toolkit';
import { useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import ErrorAlert from '../feedback/ErrorAlert.vue';
import { showSuccessToast } from '../feedback/toast';
import { useConfirm } from '../feedback/use-confirm';
import { useFormSubmit, type Submit } from '../forms/use-form-submit';
import { useLeaveWarning } from '../navigation/use-leave-warning';
import { pendingUploadCount } from '../pictures/use-upload';

const {
  submit,
  draft,
  closeWarning,
  successMessage,
  incomplete,
  width = 520,
} = defineProps<{
  title: string;
  /** Omit this for a read-only dialog. */
  submit?: Submit;
  /** All that the user can edit, to tell whether they have. Without it, any typing counts as an edit. */
  draft?: object;
  /** What closing would lose, in a dialog that has nothing to save. */
  closeWarning?: string;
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
const confirm = useConfirm();
const { busy, errorMessage, trySubmit } = useFormSubmit();
const form = useTemplateRef<HTMLFormElement>('form');

const initialDraft = cloneDeep(draft);
let hasTyped = false;
// Even a failed submission may have changed something: a merge runs in steps, and a response can be lost.
let hasSubmitted = false;
let isClosed = false;

function onInput(): void {
  hasTyped = true;
}

function getWarning(): string | undefined {
  if (isClosed) return undefined;
  const isEdited = draft ? !isEqual(draft, initialDraft) : hasTyped;
  return submit && isEdited ? t('forms.unsaved') : closeWarning;
}
useLeaveWarning(getWarning);

function close(): void {
  isClosed = true;
  emit('close', hasSubmitted);
}

async function confirmAndClose(): Promise<void> {
  if (busy.value) return;
  const warning = getWarning();
  const wording = submit
    ? { title: t('forms.discardTitle'), confirmLabel: t('forms.discard') }
    : { title: t('forms.closeTitle'), confirmLabel: t('forms.close'), cancelLabel: t('forms.stay') };
  if (!warning || (await confirm({ ...wording, lines: [warning] }))) close();
}

async function onSubmit(): Promise<void> {
  if (!submit || incomplete || isClosed) return;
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
    :before-close="confirmAndClose"
    @open-auto-focus="focusFirstField"
  >
    <form ref="form" class="stack" @input="onInput" @submit.prevent="onSubmit">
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
