import { splitCredentials } from '@huojia/platform/runtime';
import type { ScratchShop } from '@huojia/testkit/scratch-shop';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { request } from 'undici';

const DOCUMENTS_PER_REQUEST = 2000;
const REQUESTS_AT_ONCE = 4;
const COPY = 'raw-bulk';

interface Hits {
  _scroll_id: string;
  hits: { hits: { _id: string; _source: object }[] };
}

/**
 * Seconds to index the shop's documents again from ready-made request bodies, into an index of the same mapping that
 * refreshes only once, at the end. Nothing is parsed, saved or analysed on the way.
 */
export async function timeRawBulk(shop: ScratchShop): Promise<{ seconds: number; documents: number }> {
  const engine = async <Answer>(method: string, path: string, body?: object | Buffer): Promise<Answer> => {
    const { url, headers } = splitCredentials(shop.setting('SEARCH_URL') + path);
    const response = await request(url, {
      method,
      headers: { ...headers, 'content-type': 'application/json' },
      body: Buffer.isBuffer(body) ? body : body && JSON.stringify(body),
      signal: shop.signal,
    });
    if (response.statusCode !== 200) throw new Error(`${method} ${path}: ${await response.body.text()}`);
    return (await response.body.json()) as Answer;
  };

  const bodies = await open(join(shop.home, 'bulk.ndjson'), 'w+');
  try {
    const places: { position: number; length: number }[] = [];
    let page = await engine<Hits>('POST', '/goods/_search?scroll=5m', {
      size: DOCUMENTS_PER_REQUEST,
      sort: ['_doc'],
    });
    for (let position = 0; page.hits.hits.length > 0;) {
      const lines = page.hits.hits.map(
        ({ _id, _source }) => `{"index":{"_id":"${_id}"}}\n${JSON.stringify(_source)}\n`,
      );
      const next = engine<Hits>('POST', '/_search/scroll', { scroll: '5m', scroll_id: page._scroll_id });
      const [{ bytesWritten }, following] = await Promise.all([bodies.write(lines.join(''), position), next]);
      places.push({ position, length: bytesWritten });
      position += bytesWritten;
      page = following;
    }

    type Described = Record<string, { mappings: object; settings: { index: { similarity: object } } }>;
    const [live] = Object.values(await engine<Described>('GET', '/goods'));
    const settings = {
      number_of_shards: 1,
      number_of_replicas: 0,
      refresh_interval: -1,
      similarity: live?.settings.index.similarity,
    };
    await engine('PUT', `/${COPY}`, { mappings: live?.mappings, settings });

    const began = performance.now();
    const sendAll = async (): Promise<void> => {
      for (let place = places.shift(); place; place = places.shift()) {
        const { buffer } = await bodies.read(Buffer.allocUnsafe(place.length), place);
        const { errors } = await engine<{ errors: boolean }>(
          'POST',
          `/${COPY}/_bulk?filter_path=errors`,
          buffer,
        );
        if (errors) throw new Error('The engine refused some of the raw documents.');
      }
    };
    await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, sendAll));
    await engine('POST', `/${COPY}/_refresh`);
    const seconds = (performance.now() - began) / 1000;
    return { seconds, documents: (await engine<{ count: number }>('GET', `/${COPY}/_count`)).count };
  } finally {
    await bodies.close();
  }
}
