import { asStaff, call, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { latch, withProxy } from '@huojia/testkit/extra-instance';
import { callFrom, newAddress } from '@huojia/testkit/from-address';
import { settings } from '@huojia/testkit/home';
import { idsOf } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { stock, useList, withList } from '../list-service';

useList();

const BATCH = '/1/indexes/*/queries';
const batchOf = (length, params) => ({
  requests: range(length).map(() => ({ indexName: 'goods', ...params })),
});
let shelf;

beforeAll(async () => (shelf = await stock([{ title: '陀螺仪 gyroscope' }])));

/** Runs an instance of list whose calls to the engine go through `relay`. */
const withEngineRelay = (relay, work) =>
  withProxy(settings.SEARCH_URL, relay, (SEARCH_URL) => withList({ SEARCH_URL, SEARCH_CORES: '2' }, work));

describe('while one address floods search with costly requests', () => {
  it('few of them reach the engine, the excess is told why, and everyone else is served', async () => {
    const release = latch();
    let held = 0;
    const holdFlood = async (_path, body, forward) => {
      if (body.includes('flood')) {
        held += 1;
        await release.opened;
      }
      return forward();
    };
    await withEngineRelay(holdFlood, async ({ url }) => {
      const [flooder, shopper] = [newAddress(), newAddress()];
      const deepPage = (n) => ({ groupBy: 'spu', pageNo: 100 - n, pageSize: 100, props: ['1:flood'] });
      const rejected = [];
      const flood = range(16)
        .flatMap((n) => [
          callFrom(
            flooder,
            url + BATCH,
            batchOf(5, { facets: ['*'], distinct: true, filters: 'brand:flood' }),
          ),
          callFrom(flooder, `${url}/api/list`, deepPage(n)),
        ])
        .map((sent) =>
          sent.then((response) => (response.status === 429 && rejected.push(response), response)),
        );
      try {
        await eventually(() => expect(held).toBeGreaterThan(0));
        for (const address of [shopper, flooder]) {
          const keyword = `陀螺仪 ${address === shopper ? '' : 'gyroscope'}`;
          const found = await dataOf(callFrom(address, `${url}/api/list`, { ...shelf.within, keyword }));
          expect(idsOf(found)).toEqual(shelf.ids);
          expect(await dataOf(callFrom(address, `${url}/api/list/suggest?q=gyros`))).not.toEqual([]);
          expect((await callFrom(address, url + BATCH, batchOf(4, { query: keyword }))).results).toHaveLength(
            4,
          );
        }
        const costlyToo = await callFrom(shopper, url + BATCH, batchOf(1, { facets: ['*'], distinct: true }));
        expect(costlyToo.results).toHaveLength(1);
        expect((await asStaff(`${url}/admin/list/explain`, { keyword: '陀螺仪' })).code).toBe(200);

        expect(held).toBe(2);
        await eventually(() => expect(rejected.length).toBeGreaterThanOrEqual(8));
        for (const { message, headers } of rejected) {
          expect(message).toContain('more than its share of search');
          expect(headers['retry-after']).toBe('1');
        }
      } finally {
        release.open();
        await Promise.allSettled(flood);
      }
      expect(new Set((await Promise.all(flood)).map(({ status }) => status))).toEqual(new Set([200, 429]));
    });
  });
});

describe('a request that would cost too much', () => {
  it.each([
    ['every facet', batchOf(50, { facets: ['*'] })],
    ['the longest queries', batchOf(50, { query: '壶'.repeat(200) })],
    ['deep pages of products', batchOf(10, { distinct: true, page: 490 })],
  ])('is rejected with the reason: a batch of %s', async (_, batch) => {
    expect(await call(BATCH, batch)).toMatchObject({
      status: 400,
      message: expect.stringMatching(
        /^requests: the first \d+ cost as much as \d+ plain searches.*may cost 200/,
      ),
    });
  });

  it('is rejected with the reason: product counts for 30,000 facet values', async () => {
    const facets = range(30).map((n) => `attrs.${n}`);
    expect(await call(BATCH, batchOf(1, { facets, maxValuesPerFacet: 1000, distinct: true }))).toMatchObject({
      status: 400,
      message: expect.stringMatching(/^requests\[0\]: costs as much as .*fewer facets/),
    });
  });
});

it('serves a page with every facet and ten refinements, and an office that searches all at once', async () => {
  const refined = { query: '陀螺仪', distinct: true, facetFilters: range(10).map((n) => [`attrs.${n}:-x`]) };
  const page = [
    ...batchOf(1, { ...refined, facets: ['*'], maxValuesPerFacet: 20 }).requests,
    ...batchOf(10, { ...refined, facets: ['attrs.0'], hitsPerPage: 0, maxValuesPerFacet: 20 }).requests,
  ];
  await withList({}, async ({ url }) => {
    const office = newAddress();
    await callFrom(newAddress(), `${url}/api/list`, shelf.within);
    const responses = await Promise.all([
      callFrom(office, url + BATCH, { requests: page }),
      ...range(100).map((priceMin) => callFrom(office, `${url}/api/list`, { ...shelf.within, priceMin })),
    ]);
    expect(new Set(responses.map(({ status }) => status))).toEqual(new Set([200]));
  });
});

it('never has the engine look for typos in a run of 200 letters, and still corrects a word', async () => {
  const sent = [];
  const record = (_path, body, forward) => (sent.push(body), forward());
  await withEngineRelay(record, async ({ url }) => {
    const pinyin = 'zhuangxiangqiongshuaimiao'.repeat(8);
    const words = range(10).map((n) => 'bcdfghjklm'[n] + pinyin.slice(0, 18));
    for (const keyword of [pinyin, words.join(' ')]) await dataOf(call(`${url}/api/list`, { keyword }));
    await dataOf(call(`${url}/api/list/suggest?q=${pinyin}`));
    const found = await dataOf(call(`${url}/api/list`, { ...shelf.within, keyword: 'gyroscpoe' }));
    expect(idsOf(found)).toEqual(shelf.ids);
  });

  const checked = sent
    .filter((body) => body.includes('"suggest"'))
    .map((body) => Object.values(JSON.parse(body).suggest).map(({ text }) => text));
  expect(checked).toContainEqual(['gyroscpoe']);
  expect(Math.max(...checked.map((words) => words.join('').length))).toBeLessThanOrEqual(60);
  expect(sent.filter((body) => /"prefix":\{"\w+":"\w{65}/.test(body))).toEqual([]);
});
