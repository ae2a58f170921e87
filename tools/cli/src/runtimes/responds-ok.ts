import { splitCredentials } from '@huojia/platform/runtime';

export function respondsOk(address: string): Promise<boolean> {
  const { url, headers } = splitCredentials(address);
  return fetch(url, { headers, signal: AbortSignal.timeout(2000) })
    .then((response) => response.arrayBuffer().then(() => response.ok))
    .catch(() => false);
}
