import { computed, nextTick, ref, shallowRef, type Ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { ApiError } from '../../api/client';
import { newIdempotencyHeaders, type IdempotencyHeaders } from '../../api/idempotency-key';
import { focusFirstError, provideFieldErrors, type FormError } from './field-errors';

/**
 * Sends a form's requests. The one that creates something must send `headers`. They stay the same until a submission
 * has succeeded, so a second Save after a lost response makes no second record.
 */
export type Submit = (headers: IdempotencyHeaders) => Promise<unknown>;

/** Ends a submission with no error to show, because the user has chosen not to go on. */
export class SubmissionCancelled extends Error {}

/** Ends a submission for a reason that the form has found by itself. The message is shown as it is. */
export class SubmissionRefused extends Error {}

interface FormSubmit {
  busy: Ref<boolean>;
  /**
   * Why the last submission failed. It is shown in the form rather than in a toast, because it may list the records
   * that block the change. It leaves out the errors that a `FieldError` shows.
   */
  errorMessage: Readonly<Ref<string | undefined>>;
  /** Shows a mistake that the form has found by itself, until the next submission. */
  showError: (message: string, field?: string) => void;
  /** Resolves to whether the submission succeeded. */
  trySubmit: (submit: Submit) => Promise<boolean>;
  /** Forgets the error and the idempotency key, for a form that stays open and moves on to another record. */
  reset: () => void;
}

/** Tracks a form's submission, and turns an API error into a message to show in the form. */
export function useFormSubmit(): FormSubmit {
  const { t } = useI18n();
  const busy = ref(false);
  const failure = shallowRef<ApiError | FormError>();
  let headers = newIdempotencyHeaders();

  const isShownAtField = provideFieldErrors(() =>
    failure.value instanceof ApiError ? failure.value.errors : [failure.value ?? []].flat(),
  );
  const errorMessage = computed((): string | undefined => {
    const error = failure.value;
    if (!error) return undefined;
    if (!(error instanceof ApiError)) return isShownAtField(error) ? t('feedback.seeFields') : error.message;
    if (error.isOutage) return t('feedback.submitAgain');
    if (error.errors.length === 0) return t('feedback.rejected', { reason: error.message });
    const others = error.errors.filter((each) => !isShownAtField(each)).map(({ message }) => message);
    return others.length > 0
      ? t('feedback.rejected', { reason: others.join('\n') })
      : t('feedback.seeFields');
  });

  function fail(error: ApiError | FormError, form = focusedForm()): void {
    failure.value = error;
    void nextTick(() => focusFirstError(form));
  }

  function reset(): void {
    failure.value = undefined;
    headers = newIdempotencyHeaders();
  }

  async function trySubmit(submit: Submit): Promise<boolean> {
    if (busy.value) return false;
    // A busy button is disabled and loses focus, so the form is noted first.
    const form = focusedForm();
    busy.value = true;
    failure.value = undefined;
    try {
      await submit(headers);
      reset();
      return true;
    } catch (error) {
      if (error instanceof ApiError || error instanceof SubmissionRefused) fail(error, form);
      else if (!(error instanceof SubmissionCancelled)) throw error;
      return false;
    } finally {
      busy.value = false;
    }
  }
  return { busy, errorMessage, showError: (message, field) => fail({ message, field }), trySubmit, reset };
}

const focusedForm = (): ParentNode => document.activeElement?.closest('form') ?? document;
