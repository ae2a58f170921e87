import { ElMessage } from 'element-plus';
import { clamp } from 'es-toolkit';

const ERROR_DURATION_MS = 8000;
const SUCCESS_DURATION_MS = 1500;
/** A message that is longer than "Saved" stays for long enough to be read. */
const MS_PER_CHARACTER = 150;

export function showErrorToast(message: string): void {
  ElMessage.error({ message, duration: ERROR_DURATION_MS, showClose: true, grouping: true });
}

export function showSuccessToast(message: string): void {
  const duration = clamp(message.length * MS_PER_CHARACTER, SUCCESS_DURATION_MS, ERROR_DURATION_MS);
  ElMessage.success({ message, duration, grouping: true });
}
