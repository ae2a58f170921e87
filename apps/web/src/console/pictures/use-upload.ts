import { ref, type Ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { CallFailed, LONG_CALL_LIMIT_MS } from '../../api/call';
import { staffCall } from '../session/session';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/gif,image/webp,image/avif,image/bmp';
const MAX_PICTURE_BYTES = 10 * 1024 * 1024;

/** A form that was saved meanwhile would lack the picture. */
export const uploadsUnderWay = ref(0);

interface Uploader {
  busy: Ref<boolean>;
  /** A line for each file that was not stored. */
  problem: Ref<string | undefined>;
  upload: (files: readonly File[]) => Promise<void>;
}

export function useUpload(onStored: (url: string) => void): Uploader {
  const { t } = useI18n();
  const busy = ref(false);
  const problem = ref<string>();

  /** Gives the reason, if it fails. */
  async function store(file: File): Promise<string | undefined> {
    if (file.size > MAX_PICTURE_BYTES) return t('forms.pictureTooLarge');
    const body = new FormData();
    body.set('file', file);
    try {
      onStored(await staffCall<string>('product/fileUpload', { body, limitMs: LONG_CALL_LIMIT_MS }));
      return undefined;
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      return error.isOutage ? t('feedback.outage') : error.message;
    }
  }

  async function upload(files: readonly File[]): Promise<void> {
    const failures: string[] = [];
    busy.value = true;
    uploadsUnderWay.value += 1;
    try {
      for (const file of files) {
        const reason = await store(file);
        if (reason) failures.push(t('forms.notUploaded', { name: file.name, reason }));
      }
    } finally {
      busy.value = false;
      uploadsUnderWay.value -= 1;
      problem.value = failures.join('\n') || undefined;
    }
  }
  return { busy, problem, upload };
}
