import { SeededRandom } from '@huojia/platform/runtime';
import { withTableSearch } from '@huojia/search/table';
import { progress, withScratchShop, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { range, uniq } from 'es-toolkit';
import { Redis } from 'ioredis';
import { createConnection, type Connection } from 'mysql2/promise';
import { atMost, percentile, timesFaster, timesMore, type Measurement, type Scenario } from '../scenario';
import { buildSetPerWord } from './set-per-word';
import { addSongs, loadSongTexts, type SongTexts } from './songs';

const COMPARED_SONGS = 30_000;
const QUERIES = 600;
const COMMON_WORDS = ['我爱你', '爱', '我们', '世界', '时间'];

/** Measures the Redis index on a table of songs: build time, memory and query latency, against a set per word. */
export const redisIndex: Scenario = {
  defaultSize: 1_100_000,
  run: (size, signal, texts) =>
    withScratchShop({ SEARCH_ENGINE: 'redis' }, signal, async (shop) => {
      const songTexts = loadSongTexts(texts);
      await shop.huojia('down', 'gateway', 'product', 'list', 'item', 'activity', 'user', 'rabbitmq');
      const mysql = await createConnection(shop.setting('USER_MYSQL_URL'));
      const redis = new Redis(shop.setting('REDIS_URL'));
      try {
        return await measure({ shop, mysql, redis, songTexts }, size);
      } finally {
        mysql.destroy();
        redis.disconnect();
      }
    }),
};

interface Bench {
  shop: ScratchShop;
  mysql: Connection;
  redis: Redis;
  songTexts: SongTexts;
}

async function measure(bench: Bench, size: number): Promise<Measurement[]> {
  const { shop, mysql, redis, songTexts } = bench;
  const buildOurs = (): Promise<unknown> =>
    shop.huojia(
      'table',
      'index',
      'songs',
      '--from',
      shop.setting('USER_MYSQL_URL'),
      ...'--table song --id id --title title --text lyric'.split(' '),
    );

  let songs = Math.min(size, COMPARED_SONGS);
  await addSongs(mysql, songTexts, 0, songs, shop.signal);
  progress(`Indexing ${songs} songs both ways…`);
  const sets = await costOf(redis, () => buildSetPerWord(mysql, shop.setting('REDIS_URL'), shop.signal));
  const ours = await costOf(redis, buildOurs);
  const measurements = [
    timesMore(
      `songs indexed a second, of ${songs}, against a set per word`,
      songs / ours.seconds,
      songs / sets.seconds,
      10,
    ),
    timesFaster(`MB of Redis for ${songs} songs, against a set per word`, ours.megabytes, sets.megabytes, 4),
  ];

  for (const next of uniq([Math.max(songs, Math.round(size / 10)), size])) {
    progress(`Indexing and searching ${next} songs…`);
    await addSongs(mysql, songTexts, songs, next, shop.signal);
    songs = next;
    const { seconds, megabytes } = await costOf(redis, buildOurs);
    const times = await queryTimes(bench, songs);
    measurements.push(
      atMost(`seconds to index ${songs} songs`, seconds),
      atMost(`MB of Redis for ${songs} songs`, megabytes),
      ...[50, 99].map((percent) =>
        atMost(`query p${percent} in ms at ${songs} songs`, percentile(times, percent)),
      ),
    );
  }
  return measurements;
}

async function costOf(
  redis: Redis,
  build: () => Promise<unknown>,
): Promise<{ seconds: number; megabytes: number }> {
  // Client buffers and the append-only file's buffer are not counted.
  const used = async (): Promise<number> => {
    const info = await redis.info('memory');
    const field = (name: string): number => Number(new RegExp(`^${name}:(\\d+)`, 'm').exec(info)?.[1]);
    return field('used_memory') - field('mem_clients_normal') - field('mem_not_counted_for_evict');
  };
  await redis.flushall();
  const before = await used();
  const startedAt = performance.now();
  await build();
  const seconds = (performance.now() - startedAt) / 1000;
  return { seconds, megabytes: ((await used()) - before) / 1e6 };
}

/** Times queries for lines, titles and common words, one at a time. Each includes reading its ten rows from MySQL. */
async function queryTimes({ shop, mysql }: Bench, songs: number): Promise<number[]> {
  const random = new SeededRandom(`queries ${songs}`);
  const [found] = await mysql.query('SELECT title, lyric FROM song WHERE id IN (?)', [
    range(QUERIES).map(() => random.int(1, songs)),
  ]);
  const queries = (found as { title: string; lyric: string }[]).map(({ title, lyric }, index) => {
    if (index % 10 === 0) return random.pick(COMMON_WORDS);
    return index % 10 < 4 ? title : (lyric.split('\n').find((line) => /\p{sc=Han}{6}/u.test(line)) ?? title);
  });
  const table = {
    name: 'songs',
    redis: shop.setting('REDIS_URL'),
    mysqlUrl: () => shop.setting('USER_MYSQL_URL'),
  };
  return withTableSearch(table, async (search) => {
    const times: number[] = [];
    for (const query of queries) {
      shop.signal.throwIfAborted();
      const startedAt = performance.now();
      const { hits } = await search(query, 10);
      times.push(performance.now() - startedAt);
      if (hits.length === 0) throw new Error(`Nothing was found for ${query}.`);
    }
    return times;
  });
}
