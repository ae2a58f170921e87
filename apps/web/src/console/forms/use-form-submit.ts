import { computed, ref, shallowRef, type Ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { ApiError } from '../../api/client';
import { provideFieldErrors } from './field-errors';

interface FormSubmit {
  busy: Ref<boolean>;
  /**
   * Why the last submission failed. It is shown in the form rather than in a toast, because it may list the records
   * that block the change. It leaves out the errors that a `FieldError` shows.
   */
  errorMessage: Readonly<Ref<string | undefined>>;
  /** Shows a mistake that the form has found by itself, until the next submission. */
  showError: (message: string) => void;
  /** Resolves to whether the submission succeeded. */
  trySubmit: (mutate: () => Promise<unknown>) => Promise<boolean>;
}

/** Tracks a form's submission, and turns an API error into a message to show in the form. */
export function useFormSubmit(): FormSubmit {
  const { t } = useI18n();
  const busy = ref(false);
  const lastError = shallowRef<ApiError>();
  const ownError = ref<string>();
  const isShownAtField = provideFieldErrors(() => lastError.value?.errors ?? []);
  const errorMessage = computed((): string | undefined => {
    const error = lastError.value;
    if (ownError.value !== undefined || !error) return ownError.value;
    if (error.isOutage) return t('feedback.unconfirmed');
    if (error.errors.length === 0) return t('feedback.rejected', { reason: error.message });
    const others = error.errors.filter((each) => !isShownAtField(each)).map(({ message }) => message);
    return others.length > 0
      ? t('feedback.rejected', { reason: others.join('; ') })
      : t('feedback.seeFields');
  });

  async function trySubmit(mutate: () => Promise<unknown>): Promise<boolean> {
    if (busy.value) return false;
    busy.value = true;
    lastError.value = undefined;
    ownError.value = undefined;
    try {
      await mutate();
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      lastError.value = error;
      return false;
    } finally {
      busy.value = false;
    }
  }
  return { busy, errorMessage, showError: (message) => (ownError.value = message), trySubmit };
}
