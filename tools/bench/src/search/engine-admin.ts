/** Requests that the benchmarks send straight to the search engine. */
import { splitCredentials } from '@huojia/platform/runtime';
import { waitFor, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { request } from 'undici';

export async function send<Body>(method: string, address: string, body?: object): Promise<Body> {
  const { url, headers } = splitCredentials(address);
  const json = body && {
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await request(url, { method, headers, headersTimeout: 0, ...json });
  if (response.statusCode >= 300) throw new Error(`${url}: ${await response.body.text()}`);
  return (await response.body.json()) as Body;
}

interface Stats {
  _all: { total: { merges: { current: number }; store: { size_in_bytes: number } } };
}

/** Waits for the merges that loading has caused, which would otherwise slow whichever system is measured first. */
export async function waitForMerges(shop: ScratchShop): Promise<void> {
  const url = shop.setting('SEARCH_URL');
  const refreshAndFlush = async (): Promise<void> => {
    for (const step of ['_refresh', '_flush']) await send('POST', `${url}/${step}`);
  };
  await refreshAndFlush();
  await waitFor(
    'merges to end',
    shop.signal,
    async () => (await send<Stats>('GET', `${url}/_stats/merge`))._all.total.merges.current === 0,
  );
  await refreshAndFlush();
}

export async function indexMegabytes(shop: ScratchShop): Promise<number> {
  return (
    (await send<Stats>('GET', `${shop.setting('SEARCH_URL')}/goods/_stats/store`))._all.total.store
      .size_in_bytes / 1e6
  );
}

/** Turns the engine's own request cache off, or back to its default. */
export async function setEngineCache(shop: ScratchShop, isEnabled: boolean): Promise<void> {
  await send('PUT', `${shop.setting('SEARCH_URL')}/_settings`, {
    'index.requests.cache.enable': isEnabled ? null : false,
  });
}
