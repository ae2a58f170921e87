import type { Goods } from '@huojia/model';
import { range, uniq, uniqBy } from 'es-toolkit';
import { Chance } from '../chance';
import type { Call } from './gateway-client';

const SYLLABLES = 'shou ji dian nao yi fu xie zi nan nv tong zhuang chu fang bei hong mi xin kuan da'.split(
  ' ',
);
const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');

export interface Flood {
  name: string;
  /** The nth call. For a batch, `size` is its number of requests, and the largest that is allowed is sent. */
  call: (n: number, size: number) => Call;
  /** These are meant to be refused as bad. */
  isInvalid?: true;
}

/** The costliest requests of each kind that are known. But for the cached one, no two of them are alike. */
export function floodsFor(sample: readonly Goods[]): Flood[] {
  const chance = new Chance(13);
  const fill = (length: number, piece: () => string): string => {
    let text = '';
    while (text.length < length) text += piece();
    return text.slice(0, length).toWellFormed();
  };
  const titles = (): string => fill(200, () => chance.one(sample).title);
  const pinyin = (length: number): string => fill(length, () => chance.one(SYLLABLES));
  const letters = (length: number): string => fill(length, () => chance.one(LETTERS));
  const brands = uniq(sample.map(({ tmName }) => tmName ?? ''));
  const props = uniq(
    sample.flatMap(({ attrs }) => attrs.map((attr) => `${attr.attrId}:${attr.attrValue}:x`)),
  );
  const attributes = uniqBy(props, (prop) => prop.split(':')[0]).slice(0, 30);

  const list =
    (body: (n: number) => object): Flood['call'] =>
    (n) => ({ path: '/api/list', body: JSON.stringify({ priceMax: 1e6 + n, ...body(n) }) });
  const batch =
    (params: () => object): Flood['call'] =>
    (n, size) => {
      const requests = range(size).map((place) => ({
        indexName: 'goods',
        numericFilters: [`price<${1e6 + 50 * n + place}`],
        ...params(),
      }));
      return { path: '/1/indexes/*/queries', body: JSON.stringify({ requests }) };
    };
  const megabyte = JSON.stringify({
    requests: [{ indexName: 'goods', facetFilters: Array(170_000).fill('a:b') }],
  });

  return [
    { name: 'batches with every facet', call: batch(() => ({ facets: ['*'], maxValuesPerFacet: 1000 })) },
    { name: 'batches with every facet, by product', call: batch(() => ({ facets: ['*'], distinct: true })) },
    { name: 'batches of the longest queries', call: batch(() => ({ query: titles() })) },
    { name: 'batches of 1,000 hits', call: batch(() => ({ query: titles(), hitsPerPage: 1000 })) },
    {
      name: 'batches of 200 filters',
      call: batch(() => ({
        filters: range(99)
          .map((place) => `(NOT brand:"${chance.one(brands)}" AND price > ${place})`)
          .join(' OR '),
      })),
    },
    {
      name: 'batches of facet searches',
      call: batch(() => ({ type: 'facet', facet: 'brand', facetQuery: letters(8) })),
    },
    {
      name: 'deep pages of products',
      call: list(() => ({ groupBy: 'spu', order: '2:asc', pageNo: 100, pageSize: 100 })),
    },
    { name: 'lists with 30 attributes selected', call: list(() => ({ groupBy: 'spu', props: attributes })) },
    { name: 'lists of the whole shop', call: list(() => ({ pageSize: 100 })) },
    { name: '200 letters of pinyin', call: list(() => ({ keyword: pinyin(200) })) },
    { name: '100 letters of pinyin', call: list(() => ({ keyword: pinyin(100) })) },
    { name: 'long misspelt words', call: list(() => ({ keyword: `${letters(24)} ${letters(24)}` })) },
    {
      name: 'suggestions',
      call: (n) => ({ path: `/api/list/suggest?size=20&q=${n % 2 === 0 ? letters(1) : pinyin(60)}` }),
    },
    { name: 'one large cached list', call: list(() => ({ pageSize: 100, priceMax: 1e6 })) },
    {
      name: 'bad bodies of 1 MB',
      call: () => ({ path: '/1/indexes/*/queries', body: megabyte }),
      isInvalid: true,
    },
  ];
}
