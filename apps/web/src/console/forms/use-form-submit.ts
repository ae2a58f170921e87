import { ref, type Ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { ApiError } from '../../api/client';

interface FormSubmit {
  busy: Ref<boolean>;
  /**
   * Why the last submission failed. It is shown in the form rather than in a toast, because it may list the records
   * that block the change.
   */
  errorMessage: Ref<string | undefined>;
  /** Resolves to whether the submission succeeded. */
  trySubmit: (mutate: () => Promise<unknown>) => Promise<boolean>;
}

/** Tracks a form's submission, and turns an API error into a message to show in the form. */
export function useFormSubmit(): FormSubmit {
  const { t } = useI18n();
  const busy = ref(false);
  const errorMessage = ref<string>();

  async function trySubmit(mutate: () => Promise<unknown>): Promise<boolean> {
    if (busy.value) return false;
    busy.value = true;
    errorMessage.value = undefined;
    try {
      await mutate();
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      errorMessage.value = error.isOutage
        ? t('feedback.unconfirmed')
        : t('feedback.rejected', { reason: error.message });
      return false;
    } finally {
      busy.value = false;
    }
  }
  return { busy, errorMessage, trySubmit };
}
