import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { splitCredentials } from './server-urls/http-credentials';

export class DownloadError extends Error {}

export interface DownloadOptions {
  algorithm: 'sha256' | 'sha512';
  signal: AbortSignal;
  /** Advice that is appended to the error message if the download fails. */
  hint: string;
}

/** Downloads a file and returns its hash. The URL may contain a user name and password. */
export async function downloadFile(
  address: string,
  path: string,
  { algorithm, signal, hint }: DownloadOptions,
): Promise<string> {
  const { url, headers } = splitCredentials(address);
  // Node's own fetch ignores HTTPS_PROXY.
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const isLocal = ['127.0.0.1', 'localhost'].includes(new URL(url).hostname);
  const dispatcher = new EnvHttpProxyAgent(isLocal ? { noProxy: '*' } : {});
  const hash = createHash(algorithm);
  try {
    const response = await fetch(url, { dispatcher, headers, signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    await mkdir(dirname(path), { recursive: true });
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
    throw new DownloadError(`Could not download ${url} (${message}). ${hint}`);
  } finally {
    await dispatcher.destroy();
  }
}
