import { splitCredentials } from '@huojia/platform/runtime';
import type { ScratchShop } from '@huojia/testkit/scratch-shop';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { request } from 'undici';
import { waitForMerges } from '../search/engine-admin';

const DOCUMENTS_PER_REQUEST = 2000;
const CONCURRENCY = 4;
const RAW_INDEX = 'raw-bulk';

interface Hits {
  _scroll_id: string;
  hits: { hits: { _id: string; _source: object }[] };
}

/**
 * Times indexing the shop's documents again from prepared bulk bodies, into an index with the same mapping that is
 * refreshed only at the end. It is the baseline for an import, since nothing is parsed, saved or analysed.
 */
export async function timeRawBulk(shop: ScratchShop): Promise<{ seconds: number; documents: number }> {
  const engine = async <Body>(method: string, path: string, body?: object | Buffer): Promise<Body> => {
    const { url, headers } = splitCredentials(shop.setting('SEARCH_URL') + path);
    const response = await request(url, {
      method,
      headers: { ...headers, 'content-type': 'application/json' },
      body: Buffer.isBuffer(body) ? body : body && JSON.stringify(body),
      signal: shop.signal,
    });
    if (response.statusCode !== 200) throw new Error(`${method} ${path}: ${await response.body.text()}`);
    return (await response.body.json()) as Body;
  };

  const bodies = await open(join(shop.home, 'bulk.ndjson'), 'w+');
  try {
    const slices: { position: number; length: number }[] = [];
    let page = await engine<Hits>('POST', '/goods/_search?scroll=5m', {
      size: DOCUMENTS_PER_REQUEST,
      // This leaves out the tombstone that holds the index's checkpoint.
      query: { term: { onSale: true } },
      sort: ['_doc'],
    });
    for (let position = 0; page.hits.hits.length > 0;) {
      const lines = page.hits.hits.map(
        ({ _id, _source }) => `{"index":{"_id":"${_id}"}}\n${JSON.stringify(_source)}\n`,
      );
      const next = engine<Hits>('POST', '/_search/scroll', { scroll: '5m', scroll_id: page._scroll_id });
      const [{ bytesWritten }, following] = await Promise.all([bodies.write(lines.join(''), position), next]);
      slices.push({ position, length: bytesWritten });
      position += bytesWritten;
      page = following;
    }

    type IndexDescriptions = Record<
      string,
      { mappings: object; settings: { index: { similarity: object } } }
    >;
    const [live] = Object.values(await engine<IndexDescriptions>('GET', '/goods'));
    const settings = {
      number_of_shards: 1,
      number_of_replicas: 0,
      refresh_interval: -1,
      similarity: live?.settings.index.similarity,
    };
    await engine('PUT', `/${RAW_INDEX}`, { mappings: live?.mappings, settings });

    // The merges that follow an import would take a core from the baseline.
    await waitForMerges(shop);

    const startedAt = performance.now();
    const sendAll = async (): Promise<void> => {
      for (let index = slices.shift(); index; index = slices.shift()) {
        const { buffer } = await bodies.read(Buffer.allocUnsafe(index.length), index);
        const { errors } = await engine<{ errors: boolean }>(
          'POST',
          `/${RAW_INDEX}/_bulk?filter_path=errors`,
          buffer,
        );
        if (errors) throw new Error('The engine rejected some of the raw documents.');
      }
    };
    await Promise.all(Array.from({ length: CONCURRENCY }, sendAll));
    await engine('POST', `/${RAW_INDEX}/_refresh`);
    const seconds = (performance.now() - startedAt) / 1000;
    return { seconds, documents: (await engine<{ count: number }>('GET', `/${RAW_INDEX}/_count`)).count };
  } finally {
    await bodies.close();
  }
}
