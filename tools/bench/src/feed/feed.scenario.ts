import type { PostPage } from '@huojia/contracts';
import {
  ExtraProcess,
  progress,
  ShopApi,
  shopperTokenSigner,
  waitFor,
  withScratchShop,
  type ScratchShop,
} from '@huojia/testkit/scratch-shop';
import { mapValues } from 'es-toolkit';
import { createPool, type Pool } from 'mysql2/promise';
import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, percentile, timesFaster, type Scenario } from '../scenario';
import { celebrityOf, readerOf, READERS, seedCommunity, type Mode } from './seed-community';

const THRESHOLDS: Record<Mode, string> = { pull: '0', push: 'infinity', hybrid: '5000' };
const READ_ROUNDS = 10;
const DELIVERY_ROUNDS = 5;

/** Compares pull, push and hybrid feed delivery. The size is the number of followers of the one celebrity author. */
export const feed: Scenario = {
  defaultSize: 100_000,
  run: (size, signal) =>
    withScratchShop({ AUDIT_EVERY_MINUTES: 0 }, signal, async (shop) => {
      const api = await ShopApi.signIn(shop);
      const pool = createPool(shop.setting('USER_MYSQL_URL'));
      const instances = mapValues(
        THRESHOLDS,
        (FEED_PUSH_BELOW) => new ExtraProcess(shop, 'user', { FEED_PUSH_BELOW }),
      );
      const modes = Object.keys(instances) as Mode[];
      try {
        for (const mode of modes) {
          progress(`Making a community for ${mode}…`);
          await seedCommunity(shop, pool, mode, size);
          await instances[mode].start();
        }
        const clients = mapValues(instances, ({ url }, mode) => new FeedClient(shop, api, pool, url, mode));
        progress('Reading and posting…');
        const reads = await measureInterleaved(modes, READ_ROUNDS, (mode) => clients[mode].timeReads());
        const deliveries = await measureInterleaved(modes, DELIVERY_ROUNDS, async (mode) => [
          await clients[mode].timeDelivery(),
        ]);
        return [
          timesFaster('hybrid read against push (ms)', reads.hybrid, reads.push, 0.5),
          timesFaster('hybrid read against pull (ms)', reads.hybrid, reads.pull),
          timesFaster('hybrid delivery against push (ms)', deliveries.hybrid, deliveries.push, 100),
          atMost('pull delivery (ms)', deliveries.pull),
        ];
      } finally {
        await Promise.all([pool.end(), ...modes.map((mode) => instances[mode].stop())]);
      }
    }),
};

/** Returns each mode's median, over interleaved rounds that follow one warm-up round. */
async function measureInterleaved(
  modes: readonly Mode[],
  rounds: number,
  measure: (mode: Mode) => Promise<number[]>,
): Promise<Record<Mode, number>> {
  const times: Record<Mode, number[]> = { pull: [], push: [], hybrid: [] };
  for (let round = 0; round <= rounds; round++) {
    for (const mode of modes) {
      const measured = await measure(mode);
      if (round > 0) times[mode].push(...measured);
    }
  }
  return mapValues(times, (each) => percentile(each, 50));
}

class FeedClient {
  private readonly tokenOf: (shopperId: string) => string;

  constructor(
    private readonly shop: ScratchShop,
    private readonly api: ShopApi,
    private readonly pool: Pool,
    private readonly url: string,
    private readonly mode: Mode,
  ) {
    this.tokenOf = shopperTokenSigner(shop);
  }

  /** Times the first three pages of each reader's feed. */
  async timeReads(): Promise<number[]> {
    const times: number[] = [];
    for (let reader = 0; reader < READERS; reader++) {
      let cursor = '';
      for (let page = 0; page < 3; page++) {
        const startedAt = performance.now();
        const { posts, nextCursor } = await this.request<PostPage>(
          readerOf(this.mode, reader),
          `feed?cursor=${cursor}`,
        );
        times.push(performance.now() - startedAt);
        if (posts.length !== 20 || !nextCursor) throw new Error(`A page of the ${this.mode} feed was short.`);
        cursor = nextCursor;
      }
    }
    return times;
  }

  /** Times a post from its submission until its fan-out has finished and a follower has read it. */
  async timeDelivery(): Promise<number> {
    await sleep(200);
    const startedAt = performance.now();
    const { id } = await this.request<{ id: string }>(celebrityOf(this.mode), 'posts', { text: '新品到了' });
    await waitFor(
      'a fan-out',
      this.shop.signal,
      async () => {
        const [rows] = await this.pool.query(
          "SELECT 1 FROM post WHERE id = ? AND delivery IN ('pull', 'pushed')",
          [id],
        );
        return (rows as unknown[]).length > 0;
      },
      10,
    );
    const { posts } = await this.request<PostPage>(readerOf(this.mode, 0), 'feed');
    if (posts[0]?.id !== id) throw new Error(`The ${this.mode} feed lacks the new post.`);
    return performance.now() - startedAt;
  }

  private async request<Data>(shopperId: string, route: string, body?: object): Promise<Data> {
    const { code, message, data } = await this.api.requestAsShopper<Data>(
      this.tokenOf(shopperId),
      `${this.url}/api/user/auth/${route}`,
      undefined,
      body,
    );
    if (code !== 200) throw new Error(`${route} gave ${code}: ${message}`);
    return data;
  }
}
