import { ElMessage } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { CallFailed } from '../../api/call';

const READING_MS = 8000;

export function complain(message: string): void {
  ElMessage.error({ message, duration: READING_MS, showClose: true, grouping: true });
}

export function acknowledge(message: string): void {
  ElMessage.success({ message, duration: 1500, grouping: true });
}

/** Gives a function that makes a change, tells the user how it went, and says whether it was saved. */
export function useSave(): (change: () => Promise<unknown>) => Promise<boolean> {
  const { t } = useI18n();
  return async (change) => {
    try {
      await change();
      acknowledge(t('feedback.saved'));
      return true;
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      complain(
        error.isOutage ? t('feedback.unconfirmed') : t('feedback.notSaved', { reason: error.message }),
      );
      return false;
    }
  };
}
