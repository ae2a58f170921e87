import { SeededRandom } from '@huojia/platform/runtime';
import type { ScratchShop } from '@huojia/testkit/scratch-shop';
import { chunk, range } from 'es-toolkit';
import { Redis } from 'ioredis';
import type { Pool } from 'mysql2/promise';

export type Mode = 'pull' | 'push' | 'hybrid';

export const READERS = 20;
const AUTHORS = 2000;
const FOLLOWS_PER_READER = 500;
const POSTS = 60_000;
/** One post in this many is the celebrity's. */
const CELEBRITY_POST_EVERY = 100;

export const celebrityOf = (mode: Mode): string => `${mode}-star`;
export const readerOf = (mode: Mode, n: number): string => `${mode}-reader-${n}`;

/**
 * Inserts the same people and posts for each mode, stored as that mode would have stored them. Every follower has an
 * inbox.
 */
export async function seedCommunity(
  shop: ScratchShop,
  pool: Pool,
  mode: Mode,
  followers: number,
): Promise<void> {
  const random = new SeededRandom('feed');
  const insert = async (into: string, rows: unknown[][]): Promise<void> => {
    for (const batch of chunk(rows, 10_000)) await pool.query(`INSERT INTO ${into} VALUES ?`, [batch]);
  };
  const celebrity = celebrityOf(mode);
  const authors = range(AUTHORS).map((n) => `${mode}-author-${n}`);
  const fans = range(followers).map((n) => readerOf(mode, n));
  await insert('author (id, follower_count)', [[celebrity, followers], ...authors.map((id) => [id, 0])]);
  await insert('follow (follower_id, author_id)', [
    ...fans.map((fan) => [fan, celebrity]),
    ...fans
      .slice(0, READERS)
      .flatMap((reader) => random.sample(authors, FOLLOWS_PER_READER - 1).map((author) => [reader, author])),
  ]);
  await insert(
    'post (author_id, text, delivery)',
    range(POSTS).map((n) => {
      const isCelebrity = n % CELEBRITY_POST_EVERY === 0;
      return [
        isCelebrity ? celebrity : random.pick(authors),
        `第 ${n} 条`,
        mode === 'pull' || (mode === 'hybrid' && isCelebrity) ? 'pull' : 'pushed',
      ];
    }),
  );
  await pool.query('ANALYZE TABLE follow, post');

  const redis = new Redis(shop.setting('REDIS_URL'));
  await redis
    .pipeline(fans.map((fan) => ['zadd', `inbox:${fan}`, '-1', '#']))
    .exec()
    .finally(() => redis.disconnect());
}
