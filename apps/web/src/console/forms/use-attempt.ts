import { ref, type Ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { CallFailed } from '../../api/call';

interface Attempt {
  busy: Ref<boolean>;
  /** Why the last change failed. It stays, unlike a toast, since it may list what is in use. */
  problem: Ref<string | undefined>;
  /** Says whether the change was made. */
  attempt: (change: () => Promise<unknown>) => Promise<boolean>;
}

export function useAttempt(): Attempt {
  const { t } = useI18n();
  const busy = ref(false);
  const problem = ref<string>();

  async function attempt(change: () => Promise<unknown>): Promise<boolean> {
    if (busy.value) return false;
    busy.value = true;
    problem.value = undefined;
    try {
      await change();
      return true;
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      problem.value = error.isOutage
        ? t('feedback.unconfirmed')
        : t('feedback.refused', { reason: error.message });
      return false;
    } finally {
      busy.value = false;
    }
  }
  return { busy, problem, attempt };
}
