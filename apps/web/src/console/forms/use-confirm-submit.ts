import { compact } from 'es-toolkit';
import { useI18n } from 'vue-i18n';
import { useConfirm, type Question } from '../feedback/use-confirm';
import { SubmissionCancelled } from './use-form-submit';

type ConfirmSubmit = (
  warnings: readonly (string | false | undefined)[],
  wording?: Partial<Pick<Question, 'title' | 'confirmLabel'>>,
) => Promise<void>;

/**
 * Returns a function to await inside a submission, before anything is sent. If there is any warning, it asks whether
 * to go on, and cancels the submission unless the user agrees.
 */
export function useConfirmSubmit(): ConfirmSubmit {
  const { t } = useI18n();
  const confirm = useConfirm();
  return async (warnings, wording) => {
    const lines = compact(warnings);
    if (lines.length === 0) return;
    const question = { title: t('forms.doubtTitle'), confirmLabel: t('forms.saveAnyway'), lines, ...wording };
    if (!(await confirm(question))) throw new SubmissionCancelled();
  };
}
