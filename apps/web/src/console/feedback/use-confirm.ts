import { ElMessageBox } from 'element-plus';
import { h } from 'vue';
import { useI18n } from 'vue-i18n';

export interface Question {
  title: string;
  /** What will happen, one paragraph each. */
  lines: readonly string[];
  confirmLabel: string;
  /** Replaces "Keep editing". */
  cancelLabel?: string;
}

/** Returns a function that asks a question over the page or an open dialog, and resolves to whether the user agreed. */
export function useConfirm(): (question: Question) => Promise<boolean> {
  const { t } = useI18n();
  return ({ title, lines, confirmLabel, cancelLabel = t('forms.keepEditing') }) => {
    const paragraphs = lines.map((line) => h('p', line));
    return ElMessageBox.confirm(h('div', { class: 'stack tight' }, paragraphs), title, {
      confirmButtonText: confirmLabel,
      cancelButtonText: cancelLabel,
      showClose: false,
      // Otherwise a second click or a second Enter would answer the question before it has been read.
      closeOnClickModal: false,
      autofocus: false,
    }).then(
      () => true,
      () => false,
    );
  };
}
