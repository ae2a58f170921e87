/** Requests that the benchmarks send straight to the search engine. */
import { splitCredentials } from '@huojia/platform/runtime';
import { waitFor, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { request } from 'undici';

const MERGE_ATTEMPTS = 5;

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

interface Segments {
  indices: Record<string, { shards: Record<string, { num_search_segments: number }[]> }>;
}

/** Force-merges each shard of the indices, smallest segments first, and makes the result searchable. */
export async function forceMerge(
  shop: ScratchShop,
  indices: readonly string[],
  segments: number,
): Promise<void> {
  const url = `${shop.setting('SEARCH_URL')}/${indices.join()}`;
  await send('POST', `${url}/_forcemerge?max_num_segments=${segments}&flush=false`);
  await send('POST', `${url}/_refresh`);
}

/** Merges until the engine reports one segment in every shard, since a late write of list's may add another. */
export async function mergeToOneSegment(shop: ScratchShop, indices: readonly string[]): Promise<void> {
  for (let attempt = 0; attempt < MERGE_ATTEMPTS; attempt++) {
    await forceMerge(shop, indices, 1);
    await waitForMerges(shop);
    const found = await send<Segments>('GET', `${shop.setting('SEARCH_URL')}/${indices.join()}/_segments`);
    const shards = Object.values(found.indices).flatMap((index) => Object.values(index.shards).flat());
    if (shards.length >= indices.length && shards.every((shard) => shard.num_search_segments === 1)) return;
  }
  throw new Error(
    `Some shard of ${indices.join(', ')} still has several segments after ${MERGE_ATTEMPTS} merges.`,
  );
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
