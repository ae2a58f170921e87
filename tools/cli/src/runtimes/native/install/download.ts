import { splitCredentials } from '@huojia/platform/runtime';
import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { CommandError } from '../../../command-error';

interface DownloadOptions {
  signal: AbortSignal;
  /** Advice that is appended to the error message if the download fails. */
  hint: string;
}

/** Downloads a file and returns its SHA-512. The URL may contain a user name and password. */
export async function download(
  address: string,
  path: string,
  { signal, hint }: DownloadOptions,
): Promise<string> {
  const { url, headers } = splitCredentials(address);
  // Node's own fetch ignores HTTPS_PROXY.
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const isLocal = ['127.0.0.1', 'localhost'].includes(new URL(url).hostname);
  const dispatcher = new EnvHttpProxyAgent(isLocal ? { noProxy: '*' } : {});
  const hash = createHash('sha512');
  try {
    const response = await fetch(url, { dispatcher, headers, signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const file = createWriteStream(path);
    await pipeline(
      response.body as AsyncIterable<Uint8Array>,
      async function* (chunks) {
        for await (const chunk of chunks) {
          hash.update(chunk);
          yield chunk;
        }
      },
      file,
    );
    return hash.digest('hex');
  } catch (error) {
    signal.throwIfAborted();
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new CommandError(`Could not download ${url} (${message}). ${hint}`);
  } finally {
    await dispatcher.destroy();
  }
}
