import { SeededRandom } from '@huojia/platform/runtime';
import {
  ExtraProcess,
  importGeneratedCatalogue,
  progress,
  ShopApi,
  waitUntilDrained,
  withScratchShop,
  type ScratchShop,
} from '@huojia/testkit/scratch-shop';
import { createConnection } from 'mysql2/promise';
import { generateLoad, measureThroughputs, type Load } from '../load-generator';
import { atMost, timesMore, type Measurement, type Scenario } from '../scenario';
import { retainedHeap } from './retained-heap';

export const HOT_PAGES = 500;
const UNKNOWN_IDS = 100_000;
const CAPACITIES = 10;

/** A new shop numbers its SKUs from 1. */
export const pageLoad = (url: string, idOf: (n: number) => number, connections = 64, code = 200): Load => ({
  url,
  connections,
  request: (n) => `GET /api/item/${idOf(n)} HTTP/1.1`,
  expected: `{"code":${code}`,
});

/** Measures the item page's cache: its throughput, its defence against unknown ids, and its memory bound. */
export const item: Scenario = {
  defaultSize: 15_000,
  run: (size, signal) =>
    withScratchShop({ AUDIT_EVERY_MINUTES: 0 }, signal, async (shop) => {
      await importGeneratedCatalogue(shop, new SeededRandom('item'), size);
      await waitUntilDrained(await ShopApi.signIn(shop), signal);
      const page = await (await fetch(`${shop.setting('ITEM_URL')}/api/item/1`)).text();
      return [
        ...(await compareThroughput(shop, page, size)),
        await countReadsForUnknownIds(shop),
        await watchMemory(shop, page, size),
      ];
    }),
};

async function compareThroughput(shop: ScratchShop, page: string, size: number): Promise<Measurement[]> {
  progress('Reading item pages: cached, uncached, and from a bare route…');
  const hot = (n: number): number => 1 + (n % Math.min(HOT_PAGES, size));
  await generateLoad(pageLoad(shop.setting('ITEM_URL'), hot, 8), { requests: HOT_PAGES });
  const { cached, uncached, bare } = await new ExtraProcess(shop, 'bare-route', { BODY: page }).whileRunning(
    (bareUrl) =>
      new ExtraProcess(shop, 'item', { ITEM_CACHE_SECONDS: 0 }).whileRunning((uncachedUrl) =>
        measureThroughputs({
          cached: pageLoad(shop.setting('ITEM_URL'), hot),
          bare: pageLoad(bareUrl, hot),
          uncached: pageLoad(uncachedUrl, hot),
        }),
      ),
  );
  return [
    timesMore('cached page against a bare route (requests/s)', cached, bare, 0.5),
    timesMore('cached page against the fan-out (requests/s)', cached, uncached, 10),
  ];
}

/** Counts every SELECT that the server ran during the load, whatever its cause. */
async function countReadsForUnknownIds(shop: ScratchShop): Promise<Measurement> {
  progress(`Asking for ${UNKNOWN_IDS} unknown ids…`);
  const connection = await createConnection(shop.setting('PRODUCT_MYSQL_URL'));
  const selects = async (): Promise<number> =>
    Number(
      ((await connection.query("SHOW GLOBAL STATUS LIKE 'Com_select'"))[0] as { Value: string }[])[0]?.Value,
    );
  try {
    const before = await selects();
    await generateLoad(
      pageLoad(shop.setting('ITEM_URL'), (n) => 5_000_000 + n, 256, 201),
      { requests: UNKNOWN_IDS },
    );
    return atMost(`database reads for ${UNKNOWN_IDS} unknown ids`, (await selects()) - before, 2000);
  } finally {
    await connection.end();
  }
}

async function watchMemory(shop: ScratchShop, page: string, size: number): Promise<Measurement> {
  const megabytes = Math.max(1, Math.floor((size * 2 * page.length) / CAPACITIES / 1e6));
  const capacity = Math.floor(size / CAPACITIES);
  progress(`Reading ${size} pages through a cache of ${megabytes} MB…`);
  const inspector = await shop.freePort();
  return new ExtraProcess(shop, 'item', { CACHE_MEMORY_MB: megabytes }, [
    `--inspect=127.0.0.1:${inspector}`,
  ]).whileRunning(async (url) => {
    await generateLoad(
      pageLoad(url, (n) => 1 + n, 16),
      { requests: capacity },
    );
    const whenFull = await retainedHeap(inspector);
    await generateLoad(
      pageLoad(url, (n) => 1 + capacity + n, 16),
      { requests: size - capacity },
    );
    return atMost(
      'heap after ten capacities of keys, over heap after one',
      (await retainedHeap(inspector)) / whenFull,
      1.1,
    );
  });
}
