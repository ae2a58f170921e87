import { call, dataOf, innerList, metric } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { latch } from '@huojia/testkit/extra-instance';
import { listSql, redis } from '@huojia/testkit/servers';
import { signStaffToken } from '@huojia/testkit/tokens';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_STALENESS_MS } from '../../src/engine/events/index-written.event';
import { SCHEMA_VERSION } from '../../src/engine/fields';
import {
  bootList,
  catalogue,
  disownIndex,
  editGoods,
  resetServers,
  stock,
  useIndexer,
} from '../list-service';

let query;
let indexer;

beforeAll(async () => {
  await resetServers();
  const bootingQuery = bootList({ LIST_ROLE: 'query', AMQP_URL: '' });
  // An instance that has followed the log from the first write on need not wait 15 s before it trusts its cache.
  await eventually(async () => expect(await redis('EXISTS', 'cache:search:log')).toBe(1));
  indexer = await bootList({ LIST_ROLE: 'indexer' });
  query = await bootingQuery;
  useIndexer(indexer);
}, 300_000);
afterAll(() => Promise.all([query?.stop(), indexer?.stop()]));
afterAll(disownIndex);

const search = (param) => dataOf(call(`${query.url}/api/list`, param));
const pricesOf = async (param) => (await search(param)).goodsList.map(({ price }) => price);
const cacheHits = () => metric(query.url, 'huojia_cache_reads_total', 'cache="search",source="memory"');
const readinessOf = ({ url }) => call(`${url}/health/ready`);

async function isServedFromCache(param) {
  const before = await cacheHits();
  await search(param);
  return (await cacheHits()) === before + 1;
}

/** An entry that has outlived its first second is dropped only by an event. */
const cacheForLong = (...params) =>
  eventually(async () => {
    for (const param of params) await search(param);
    await sleep(MAX_STALENESS_MS);
    for (const param of params) expect(await isServedFromCache(param)).toBe(true);
  });

it("shows an indexer's edit in a query instance's cached search, and keeps the searches that it does not affect", async () => {
  const edited = await stock([{ title: '风灯' }]);
  const other = await stock([{ title: '马灯' }]);
  await cacheForLong(edited.within, other.within);

  await editGoods(edited.ids[0], { priceCents: 700 });

  // The cache's TTL is minutes, so it cannot be what brings the new price.
  await eventually(async () => expect(await pricesOf(edited.within)).toEqual([7]), 10_000);
  expect(await isServedFromCache(other.within)).toBe(true);
});

it("shows a shelf change in a query instance's cached search by the time that the indexer responds", async () => {
  const { within, ids } = await stock([{ title: '宫灯' }]);
  await cacheForLong(within);

  await dataOf(innerList(`lowerGoods/${ids[0]}`, undefined, indexer.url));
  expect(await pricesOf(within)).toEqual([]);
  await dataOf(innerList(`upperGoods/${ids[0]}`, undefined, indexer.url));
  expect(await pricesOf(within)).toEqual([10]);
});

it("drops a query instance's cached searches by the time that a rebuilt index is live", async () => {
  const liveIndex = async () => (await listSql('SELECT live_index FROM index_state'))[0].live_index;
  const { within, ids } = await stock([{ title: '纱灯' }]);
  const oldIndex = await liveIndex();
  await cacheForLong(within);
  // No message announces this change, so only the rebuild finds it.
  catalogue.update(ids[0], { priceCents: 300 });

  await dataOf(call(`${indexer.url}/admin/list/reindex`, {}, { token: signStaffToken() }));
  await eventually(async () => expect(await liveIndex()).not.toBe(oldIndex));

  expect(await pricesOf(within)).toEqual([3]);
});

it.each([
  ['/api/list', {}, ['query']],
  ['/api/list/suggest?q=a', undefined, ['query']],
  ['/1/indexes/goods/query', {}, ['query']],
  ['/admin/list/explain', { keyword: 'a' }, ['query']],
  ['/admin/list/sql', { sql: 'SELECT id FROM goods', dsl: true }, ['query']],
  ['/admin/list/analytics', undefined, ['query']],
  ['/admin/list/sync', undefined, ['indexer']],
  ['/admin/list/pending', { skus: [] }, ['indexer']],
  ['/admin/list/jobs/1', undefined, ['indexer']],
  ['/admin/list/rules', undefined, ['query', 'indexer']],
  ['/admin/list/typeCorrections', undefined, ['query', 'indexer']],
])('serves %s (%j) only in the roles %j', async (path, body, roles) => {
  const statuses = {};
  for (const [role, { url }] of Object.entries({ query, indexer }))
    statuses[role] = (await call(url + path, body, { token: signStaffToken() })).status;

  const expected = (role) => (roles.includes(role) ? 200 : 404);
  expect(statuses).toEqual({ query: expected('query'), indexer: expected('indexer') });
});

it('serves the inner routes only as an indexer, and needs no RabbitMQ as a query instance', async () => {
  expect((await innerList('createIndex', undefined, query.url)).status).toBe(404);
  expect((await innerList('createIndex', undefined, indexer.url)).code).toBe(200);
  expect((await readinessOf(query)).data.dependencies).not.toHaveProperty('rabbitmq');
  expect((await readinessOf(indexer)).data.dependencies).toHaveProperty('rabbitmq', 'up');
});

it('keeps the indexer ready while it replaces a lost index, and the query instance only once that is done', async () => {
  const { within } = await stock([{ title: '油灯' }]);
  const scan = latch();
  jest.spyOn(catalogue, 'skuCount').mockImplementationOnce(() => scan.opened);
  try {
    await listSql('UPDATE index_state SET live_index = ?', [`goods-v${SCHEMA_VERSION}-1`]);
    await eventually(async () => expect((await search(within)).approximate).toBe(true));

    expect(await readinessOf(query)).toMatchObject({ status: 503, message: 'Waiting for index' });
    expect(await readinessOf(indexer)).toMatchObject({
      status: 200,
      data: { dependencies: { index: 'down' } },
    });
  } finally {
    scan.open(catalogue.skus.size);
  }

  await eventually(async () => expect((await readinessOf(query)).status).toBe(200));
  await eventually(
    async () => expect(await search(within)).toMatchObject({ total: 1, approximate: false }),
    2000,
  );
});

it('takes a query instance out of service when the index is behind the database and no indexer has noticed', async () => {
  await eventually(async () =>
    expect(await listSql('SELECT 1 FROM index_state WHERE checkpoint_index = live_index')).toHaveLength(1),
  );
  await indexer.stop();
  indexer = undefined;
  expect((await readinessOf(query)).status).toBe(200);

  await listSql(
    'UPDATE index_state SET checkpoint_begun = checkpoint_begun + 100, checkpoint_saved = checkpoint_saved + 100',
  );

  await eventually(async () =>
    expect(await readinessOf(query)).toMatchObject({ status: 503, message: 'Waiting for index' }),
  );
});
