import { useI18n } from 'vue-i18n';
import { showErrorToast } from '../feedback/toast';
import { useConfirm } from '../feedback/use-confirm';
import { signOut } from '../session/session';
import { unsavedWorkWarnings } from '../session/unsaved-work';

/** Returns a function that signs out, after asking if that would lose anything. */
export function useSignOut(): () => Promise<void> {
  const { t } = useI18n();
  const confirm = useConfirm();
  return async () => {
    const question = {
      title: t('layout.signOutTitle'),
      lines: unsavedWorkWarnings(),
      confirmLabel: t('layout.signOut'),
      cancelLabel: t('forms.stay'),
    };
    if (question.lines.length > 0 && !(await confirm(question))) return;
    if (!(await signOut())) showErrorToast(t('layout.signedOutHereOnly'));
  };
}
