import { SeededRandom } from '@huojia/platform/runtime';
import { eventually } from '@huojia/testkit/eventually';
import { home, huojia, root, settings } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { startSpareRedis } from '@huojia/testkit/spare-redis';
import { uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { Redis } from 'ioredis';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const from = settings.USER_MYSQL_URL;
const query = (statement, values) => sql(statement, values, from);
const table = uniqueName();
let spare, redis;

const indexArgs = (name, ...overrides) => [
  ...['table', 'index', name, '--from', from, '--table', table, '--id', 'id', '--title', 'title'],
  ...['--text', 'lyric', 'singer', '--redis', spare.url, '--json', ...overrides],
];
async function run(args) {
  const { status, stdout, stderr } = await huojia(...args);
  return { status, stderr, ...JSON.parse(stdout) };
}
const search = (name, words) => run(['table', 'search', name, words, '--redis', spare.url, '--json']);
const idsFor = async (name, words) => (await search(name, words)).hits.map(({ id }) => id);
const insert = (rows) => query(`INSERT INTO ${table} (id, title, singer, lyric) VALUES ?`, [rows]);

const LONG_ID = '9007199254740993';

beforeAll(async () => {
  spare = await startSpareRedis();
  redis = new Redis(spare.url);
  await query(`CREATE TABLE ${table} (id BIGINT PRIMARY KEY, title VARCHAR(99), singer VARCHAR(99), lyric TEXT,
    changed TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP)`);
  await insert([
    [1, '晚风', '甲', '灯火沿着河岸慢慢醒来\n我在桥上等一场雨'],
    [2, '河岸', '乙', '慢慢醒来 慢慢醒来\n河岸慢慢 沿着河岸 灯火沿着 晚风 晚风 晚风 晚风'],
    [3, '无字', '丙', null],
    [4, '信', '丁', '你说 我爱你 像一封信'],
    [5, '爱', '戊', '我爱山 他爱你 我爱海 她爱你'],
    [6, '？', null, 'It is what it is, running home'],
    [LONG_ID, '後來的雪', '己', '雪落在舊車站'],
  ]);
  await query(`UPDATE ${table} SET changed = '2020-01-01'`);
});
afterAll(async () => {
  redis.disconnect();
  await spare.stop();
  await query(`DROP TABLE ${table}`);
});

it('ranks an exact title first, then the song that contains the line, and returns their rows', async () => {
  expect(await run(indexArgs('songs'))).toMatchObject({ status: 0, documents: 7 });

  expect(await search('songs', '灯火沿着河岸慢慢醒来')).toMatchObject({
    total: 2,
    hits: [{ id: 1, row: { title: '晚风', singer: '甲' } }, { id: 2 }],
  });
  const expected = {
    晚风: [1, 2],
    我爱你: [4, 5],
    无字: [3],
    '？': [6],
    'it is': [6],
    旧车站: [LONG_ID],
    没有这首歌: [],
  };
  for (const [words, ids] of Object.entries(expected))
    expect([words, await idsFor('songs', words)]).toEqual([words, ids]);
  expect(await redis.hget('huojia:table:{songs}', 'about')).not.toContain(new URL(from).password);
});

it('reports a wrong table, column, key or password, and the old index keeps serving', async () => {
  const mistakes = [
    [['--table', `${table}s`], `no table ${table}s that this user may read. The nearest is ${table}`],
    [['--title', 'titel'], 'no column titel. The nearest is title'],
    [['--id', 'singer'], 'singer has repeats or NULLs'],
    [['--since', 'title'], 'needs a TIMESTAMP or DATETIME column'],
    [['--from', from.replace('@', 'x@')], 'Check the user and password'],
    [['--from', from.replace('@', '%zz@')], 'percent-encoded'],
    [['--redis', settings.REDIS_URL.replace('@', 'x@')], 'WRONGPASS'],
  ];
  for (const [changed, message] of mistakes)
    expect(await run(indexArgs('songs', ...changed))).toMatchObject({
      status: 1,
      error: expect.stringContaining(message),
    });
  expect(await idsFor('songs', '晚风')).toEqual([1, 2]);
});

it('applies inserts, updates, late commits and deletes with --since, and reindexes no other row', async () => {
  await run(indexArgs('fresh', '--since', 'changed'));
  const untouched = await redis.hget('huojia:table:{fresh}', '@6');
  await insert([[7, '新歌', '庚', '竹影摇过窗台']]);
  await query(
    `UPDATE ${table} SET lyric = '竹影摇过屋檐', changed = NOW() - INTERVAL 40 SECOND WHERE id = 3`,
  );
  await query(`DELETE FROM ${table} WHERE id = 2`);
  expect(await search('fresh', '晚风')).toMatchObject({ total: 1, hits: [{ id: 1 }] });

  expect(await run(indexArgs('fresh', '--since', 'changed'))).toMatchObject({ documents: 7 });

  expect((await idsFor('fresh', '竹影摇过')).sort()).toEqual([3, 7]);
  expect(await redis.hmget('huojia:table:{fresh}', '@2', '@6')).toEqual([null, untouched]);
});

it('stops reindexing the latest rows once the overlap has passed', async () => {
  await query(`ALTER TABLE ${table} ADD written DATETIME DEFAULT '2021-01-01'`);
  const update = async () => {
    await run(indexArgs('fresh', '--since', 'written', '--overlap', '0'));
    return redis.hget('huojia:table:{fresh}', '@1');
  };
  await update();
  // The watermark settles when its value has been the latest for the overlap plus one second.
  let location;
  await eventually(async () => {
    location = await update();
    expect(JSON.parse(await redis.hget('huojia:table:{fresh}', 'about')).mark.isSettled).toBe(true);
  });

  expect(await update()).toBe(location);
});

describe('a large table', () => {
  const ROWS = 26_000;
  beforeAll(async () => {
    const random = new SeededRandom('lyrics');
    const lines = range(500).map(() =>
      random.sample([...'春夏秋冬山川湖海风霜雨雪日月星辰花草树木东南西北'], 8).join(''),
    );
    await insert(
      range(100, ROWS + 100).map((id) => [
        id,
        `第${id}首`,
        null,
        `合唱 ${range(12)
          .map((n) => lines[(id * (n + 1)) % 500])
          .join(' ')}`,
      ]),
    );
  });

  it('fails when Redis is full and frees its memory, and the old index keeps serving', async () => {
    const used = Number(/used_memory:(\d+)/.exec(await redis.info('memory'))[1]);
    await redis.config('SET', 'maxmemory', used + 2_000_000);
    const { status, error } = await run(indexArgs('songs'));
    const hits = await idsFor('songs', '无字');
    const keys = await redis.keys('huojia:table:{songs}*');
    await redis.config('SET', 'maxmemory', 0);
    expect([status, error, hits, keys]).toEqual([
      1,
      expect.stringContaining('Redis is full'),
      [3],
      ['huojia:table:{songs}'],
    ]);
  });

  it('resumes after being killed, and loses or duplicates no row', async () => {
    const stagingKey = 'huojia:table:{songs}:draft';
    const child = spawn(process.execPath, [
      join(root, 'dist/cli/main.js'),
      ...indexArgs('songs'),
      '--home',
      home,
    ]);
    let written;
    await eventually(async () => {
      written = await redis.hget(stagingKey, '@100');
      expect(written).not.toBeNull();
    });
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect((await search('songs', '合唱')).total).toBe(0);

    expect(await run(indexArgs('songs'))).toMatchObject({
      documents: ROWS + 7,
      stderr: expect.stringContaining('Going on'),
    });

    expect((await search('songs', '合唱')).total).toBe(ROWS);
    expect(await redis.hget('huojia:table:{songs}', '@100')).toBe(written);
    expect([await redis.keys('huojia:table:{songs}*'), await redis.ttl('huojia:table:{songs}')]).toEqual([
      ['huojia:table:{songs}'],
      -1,
    ]);
    expect(await run(['table', 'drop', 'songs', '--redis', spare.url, '--json'])).toMatchObject({
      status: 0,
    });
    expect((await search('songs', '合唱')).error).toMatch(/no index songs/);
  });
});
