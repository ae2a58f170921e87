/** A whole shop that searches with Redis. apps/list/test runs the search and facet tests on this engine too. */
import { runSpecs, startOwnShop } from '@huojia/testkit/own-shop';

startOwnShop(['--engine', 'redis']);

const { asStaff, dataOf, search } = jest.requireActual('@huojia/testkit/api');
const { eventually } = jest.requireActual('@huojia/testkit/eventually');
const { huojia, restart } = jest.requireActual('@huojia/testkit/home');
const { index } = jest.requireActual('@huojia/testkit/index-tools');
const { redis } = jest.requireActual('@huojia/testkit/servers');
const { idsOf, stock } = jest.requireActual('@huojia/testkit/stock');

it('runs no JVM, keeps its engine, and says that SQL needs the other', async () => {
  const { status, stdout } = await huojia('up', '--json');
  expect([status, JSON.parse(stdout).processes.map(({ name }) => name)]).toEqual([
    0,
    expect.not.arrayContaining(['search']),
  ]);
  for (const table of ['goods', 'orders']) {
    expect(await huojia('sql', `SELECT id FROM ${table}`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/needs Elasticsearch or OpenSearch.*--engine elasticsearch/),
    });
  }
});

it('repairs what a restarted Redis has lost, and rebuilds in an emptied one', async () => {
  const { within, ids } = await stock([{ title: '风筝' }, { title: '陀螺' }]);
  await index.remove(ids[0]);
  await restart('redis');
  await eventually(async () => expect(idsOf(await search(within))).toEqual(ids), 60_000);
  expect((await dataOf(asStaff('/admin/list/sync'))).jobs[0]).toMatchObject({ reason: 'changes-missed' });

  await redis('FLUSHALL');
  await eventually(async () => expect(idsOf(await search({ ...within, pageSize: 7 }))).toEqual(ids), 60_000);
});

// `npm run test:deployment redis-engine` runs the rest.
runSpecs('search');
