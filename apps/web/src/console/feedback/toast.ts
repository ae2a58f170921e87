import { ElMessage } from 'element-plus';

const ERROR_DURATION_MS = 8000;

export function showErrorToast(message: string): void {
  ElMessage.error({ message, duration: ERROR_DURATION_MS, showClose: true, grouping: true });
}

export function showSuccessToast(message: string): void {
  ElMessage.success({ message, duration: 1500, grouping: true });
}
