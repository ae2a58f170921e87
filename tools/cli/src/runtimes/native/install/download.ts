import { problem, type Problem } from '@huojia/messages';
import {
  DownloadError,
  downloadFile,
  splitCredentials,
  type DownloadOptions,
} from '@huojia/platform/runtime';
import { CommandError } from '../../../command-error';
import { say } from '../../../terminal/language';

/** Downloads a file and returns its SHA-512. A failure is one that the user can act on. */
export function download(
  address: string,
  path: string,
  { signal, hint }: Pick<DownloadOptions, 'signal'> & { hint: Problem },
): Promise<string> {
  return downloadFile(address, path, { signal, hint: '', algorithm: 'sha512' }).catch((error: unknown) => {
    if (!(error instanceof DownloadError)) throw error;
    // The error's English sentence has the network's own reason in brackets.
    const reason = / \((.*)\)\./s.exec(error.message)?.[1] ?? error.message;
    throw new CommandError(
      problem('command.installFailed', {
        kind: 'download',
        url: splitCredentials(address).url,
        reason,
        advice: say(hint),
      }),
    );
  });
}
