import { useI18n } from 'vue-i18n';
import { ApiError } from '../../api/client';
import { showErrorToast, showSuccessToast } from './toast';

/** `describe` words the toast for a save that succeeded, in place of "Saved". */
type Save = <T>(mutate: () => Promise<T>, describe?: (response: T) => string) => Promise<boolean>;

/**
 * Returns a function that runs a save, reports the outcome in a toast, and resolves to whether it succeeded. It is for
 * inline edits and actions. Dialogs and full-page forms use `useFormSubmit`, which shows the error in the form.
 */
export function useSave(): Save {
  const { t } = useI18n();
  return async (mutate, describe) => {
    try {
      const response = await mutate();
      showSuccessToast(describe?.(response) ?? t('feedback.saved'));
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      showErrorToast(
        error.isOutage ? t('feedback.unconfirmed') : t('feedback.notSaved', { reason: error.message }),
      );
      return false;
    }
  };
}
