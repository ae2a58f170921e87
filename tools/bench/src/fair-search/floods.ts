import type { Goods } from '@huojia/contracts';
import { SeededRandom } from '@huojia/platform/runtime';
import { countBy, range, sortBy, uniq, uniqBy } from 'es-toolkit';
import type { Query } from '../search/queries';
import type { GatewayClient, HttpRequest } from './gateway-client';

const SYLLABLES = 'shou ji dian nao yi fu xie zi nan nv tong zhuang chu fang bei hong mi xin kuan da'.split(
  ' ',
);
const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');
const MAX_BATCH = 50;
const BAD_REQUEST = 400;
const BATCH_PATH = '/1/indexes/*/queries';

export const MIXED_FLOOD = 'costly and ordinary lists together';

/** One kind of expensive request, which a single client sends continuously. */
export interface Flood {
  name: string;
  /** Returns the nth request. */
  request: (n: number) => HttpRequest;
  /** The default is 8. */
  connections?: number;
  /** Whether the shop is expected to reject these requests as invalid. */
  isInvalid?: true;
}

/** Each request has a different price limit, so that it misses the result cache and the engine's caches. */
const list =
  (body: (n: number) => object): Flood['request'] =>
  (n) => ({ path: '/api/list', body: JSON.stringify({ priceMax: 2e6 + n, ...body(n) }) });

const batchOf =
  (size: number, params: () => object): Flood['request'] =>
  (n) => {
    const requests = range(size).map((index) => ({
      indexName: 'goods',
      numericFilters: [`price<${2e6 + size * n + index}`],
      ...params(),
    }));
    return { path: BATCH_PATH, body: JSON.stringify({ requests }) };
  };

async function largestBatch(client: GatewayClient, params: () => object): Promise<Flood['request']> {
  let size = MAX_BATCH;
  while (size > 1 && (await client.send(batchOf(size, params)(0))) === BAD_REQUEST) size -= 1;
  return batchOf(size, params);
}

/**
 * Builds the most expensive known requests of each kind. The largest allowed batch sizes are found by probing the shop.
 */
export async function buildFloods(
  client: GatewayClient,
  sample: readonly Goods[],
  plain: readonly Query[],
): Promise<Flood[]> {
  const random = new SeededRandom('floods');
  const fill = (length: number, piece: () => string): string => {
    let text = '';
    while (text.length < length) text += piece();
    return text.slice(0, length).toWellFormed();
  };
  const characterCounts = countBy(
    sample.flatMap(({ title }) => title.match(/\p{sc=Han}/gu) ?? []),
    (character) => character,
  );
  const mostCommon = sortBy(Object.entries(characterCounts), [([, count]) => -count])
    .slice(0, 200)
    .map(([character]) => character);
  const titles = (): string => fill(200, () => random.pick(sample).title);
  const characters = (length: number): string => fill(length, () => `${random.pick(mostCommon)} `);
  const pinyin = (length: number): string => fill(length, () => random.pick(SYLLABLES));
  const letters = (length: number): string => fill(length, () => random.pick(LETTERS));
  const brands = uniqBy(sample, ({ tmId }) => tmId);
  const props = uniq(
    sample.flatMap(({ attrs }) => attrs.map((attr) => `${attr.attrId}:${attr.attrValue}:x`)),
  );
  const ofThirtyAttributes = uniqBy(props, (prop) => prop.split(':')[0]).slice(0, 30);
  const padded = (request: object): HttpRequest => ({
    path: BATCH_PATH,
    body: JSON.stringify({ requests: [{ indexName: 'goods', ...request }] }),
  });
  const hugeValid = padded({ ignored: range(100_000).map(() => ({ a: 1 })) });
  const hugeInvalid = padded({ facetFilters: Array(170_000).fill('a:b') });

  const deepProducts = list(() => ({ groupBy: 'spu', order: '2:asc', pageNo: 100, pageSize: 100 }));
  const cheapLooking = list(() => ({ groupBy: 'spu', keyword: characters(50) }));
  const slowPinyin = list(() => ({ keyword: pinyin(60) }));
  const plainSearch = list((n) => ({ ...plain[n % plain.length]?.body, priceMax: 2e6 + n }));
  const requestsByName: Record<string, Flood['request']> = {
    'list, plain searches': plainSearch,
    'list, deep pages of products': deepProducts,
    'list, products of a top category': list(() => ({
      groupBy: 'spu',
      order: '2:asc',
      category1Id: random.pick(sample).category1Id,
    })),
    'list, 30 attributes and 100 brands selected': list(() => ({
      groupBy: 'spu',
      props: ofThirtyAttributes,
      trademark: brands.slice(-100).map(({ tmId }) => String(tmId)),
    })),
    'list, 100 common characters': list(() => ({ groupBy: 'spu', keyword: characters(200) })),
    'list, 25 common characters': cheapLooking,
    'list, 200 letters of pinyin': list(() => ({ keyword: pinyin(200) })),
    'list, 60 letters of pinyin': slowPinyin,
    'list, long misspelt words': list(() => ({ keyword: `${letters(24)} ${letters(24)} ${letters(12)}` })),
    'list, one large cached page': list(() => ({ pageSize: 100, priceMax: 2e6 })),
    suggestions: (n) => ({ path: `/api/list/suggest?size=20&q=${n % 2 === 0 ? letters(1) : pinyin(40)}` }),
    'InstantSearch, every facet': await largestBatch(client, () => ({
      facets: ['*'],
      maxValuesPerFacet: 1000,
    })),
    'InstantSearch, every facet, in batches of five': batchOf(5, () => ({ facets: ['*'] })),
    'InstantSearch, every facet by product': await largestBatch(client, () => ({
      facets: ['*'],
      distinct: true,
    })),
    'InstantSearch, the last 1,000 products': await largestBatch(client, () => ({
      indexName: 'goods_price_asc',
      facets: ['*'],
      distinct: true,
      hitsPerPage: 1000,
      page: 9,
    })),
    'InstantSearch, 200-character queries': await largestBatch(client, () => ({ query: titles() })),
    'InstantSearch, 2,000 highlighted hits': await largestBatch(client, () => ({
      query: mostCommon[0],
      hitsPerPage: 1000,
      highlightPreTag: letters(100),
      highlightPostTag: letters(100),
    })),
    'InstantSearch, 200 filters': await largestBatch(client, () => ({
      filters: range(99)
        .map((index) => `(NOT brand:"${random.pick(brands).tmName ?? ''}" AND price > ${index})`)
        .join(' OR '),
    })),
    'InstantSearch, facet searches': await largestBatch(client, () => ({
      type: 'facet',
      facet: 'brand',
      facetQuery: letters(8),
    })),
    'InstantSearch, bodies of 800 KB': () => hugeValid,
    [MIXED_FLOOD]: (n) => (n % 4 === 0 ? deepProducts : cheapLooking)(n),
  };
  const all = Object.values(requestsByName);
  return [
    ...Object.entries(requestsByName).map(([name, request]) => ({ name, request })),
    { name: 'one connection, deep pages of products', request: deepProducts, connections: 1 },
    { name: 'one connection, 60 letters of pinyin', request: slowPinyin, connections: 1 },
    { name: 'all of these in turn', request: (n) => (all[n % all.length] ?? plainSearch)(n) },
    { name: 'invalid bodies of 1 MB', request: () => hugeInvalid, isInvalid: true },
  ];
}
