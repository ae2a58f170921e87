import { DownloadError, downloadFile, type DownloadOptions } from '@huojia/platform/runtime';
import { CommandError } from '../../../command-error';

/** Downloads a file and returns its SHA-512. A failure is one that the user can act on. */
export function download(
  url: string,
  path: string,
  options: Omit<DownloadOptions, 'algorithm'>,
): Promise<string> {
  return downloadFile(url, path, { ...options, algorithm: 'sha512' }).catch((error: unknown) => {
    throw error instanceof DownloadError ? new CommandError(error.message) : error;
  });
}
