/** The search, facet, sync and audit tests once more, in a shop of their own that searches with Redis. */
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const home = (process.env.HUOJIA_SPEC_HOME = mkdtempSync(join(tmpdir(), 'huojia-redis-')));
const command = (args, env = {}) =>
  spawnSync(process.execPath, [join(__dirname, '../../../dist/cli/main.js'), ...args, '--home', home], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });

// At once, since the specs read the home's settings as they load.
const start = command([
  'up',
  '--dev',
  '--no-demo',
  '--engine',
  'redis',
  '--port',
  String(randomInt(12_000, 18_000)),
]);
if (start.status !== 0) throw new Error(start.stderr);
afterAll(() => {
  command(['down']);
  rmSync(home, { recursive: true });
});

const { asStaff, dataOf, search } = jest.requireActual('./stack/api');
const { eventually } = jest.requireActual('./stack/eventually');
const { huojia, restart } = jest.requireActual('./stack/home');
const { index } = jest.requireActual('./stack/index-tools');
const { redis } = jest.requireActual('./stack/servers');
const { idsOf, stock } = jest.requireActual('./stack/stock');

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

it('mends what a restarted Redis has forgotten, and rebuilds in an emptied one', async () => {
  const { within, ids } = await stock([{ title: '风筝' }, { title: '陀螺' }]);
  await index.remove(ids[0]);
  await restart('redis');
  await eventually(async () => expect(idsOf(await search(within))).toEqual(ids), 60_000);
  expect((await dataOf(asStaff('/admin/list/sync'))).jobs[0]).toMatchObject({ reason: 'changes-missed' });

  await redis('FLUSHALL');
  await eventually(async () => expect(idsOf(await search({ ...within, pageSize: 7 }))).toEqual(ids), 60_000);
});

const ALWAYS = 'audit search search-property matching controls suggestions instantsearch';
// These spend their time in product and RabbitMQ, which know no engine, so they run here only when asked.
const ON_REQUEST = 'capture indexing hot-score';
describe.each(`${ALWAYS} ${process.env.REDIS_ENGINE_SPECS === 'all' ? ON_REQUEST : ''}`.trim().split(' '))(
  '%s',
  (name) => {
    jest.requireActual(`./${name}.spec`);
  },
);
