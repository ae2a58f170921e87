import { ref, type Ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { ApiError, LONG_TIMEOUT_MS } from '../../api/client';
import { staffRequest } from '../session/session';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/gif,image/webp,image/avif,image/bmp';
const MAX_PICTURE_BYTES = 10 * 1024 * 1024;

/** Forms disable saving while this is above zero, because they would be saved without the picture. */
export const pendingUploadCount = ref(0);

interface Uploader {
  busy: Ref<boolean>;
  /** One line for each file that failed to upload. */
  errorMessage: Ref<string | undefined>;
  upload: (files: readonly File[]) => Promise<void>;
}

export function useUpload(onUploaded: (url: string) => void): Uploader {
  const { t } = useI18n();
  const busy = ref(false);
  const errorMessage = ref<string>();

  /** Returns the reason if the upload fails. */
  async function uploadOne(file: File): Promise<string | undefined> {
    if (file.size > MAX_PICTURE_BYTES) return t('forms.pictureTooLarge');
    const body = new FormData();
    body.set('file', file);
    try {
      onUploaded(await staffRequest<string>('product/fileUpload', { body, timeoutMs: LONG_TIMEOUT_MS }));
      return undefined;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return error.isOutage ? t('feedback.outage') : error.message;
    }
  }

  async function upload(files: readonly File[]): Promise<void> {
    const errorLines: string[] = [];
    busy.value = true;
    pendingUploadCount.value += 1;
    try {
      for (const file of files) {
        const reason = await uploadOne(file);
        if (reason) errorLines.push(t('forms.notUploaded', { name: file.name, reason }));
      }
    } finally {
      busy.value = false;
      pendingUploadCount.value -= 1;
      errorMessage.value = errorLines.join('\n') || undefined;
    }
  }
  return { busy, errorMessage, upload };
}
