import type { ItemPage, Saved, SearchResult } from '@huojia/contracts';
import { SeededRandom } from '@huojia/platform/runtime';
import {
  importGeneratedCatalogue,
  progress,
  ShopApi,
  waitFor,
  waitUntilDrained,
  withScratchShop,
  type ScratchShop,
} from '@huojia/testkit/scratch-shop';
import { createConnection } from 'mysql2/promise';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { atMost, percentile, type Scenario } from '../scenario';

/** These are above every price in the catalogue, so one price filter counts the SKUs that search shows as scheduled. */
const SCHEDULED_PRICE = 20_000;
const EDITED_PRICE = 1_000_000;
const SAMPLED_SKUS = 50;
const SMALL_SKUS = 20;
const SMALL_ROUNDS = 5;
const SMALL_PERIOD_MS = 2000;
const SEARCH_POLL_MS = 250;
const EDIT_PAUSE_MS = 1000;
const HOUR_MS = 3_600_000;

/** Measures how soon after its start a schedule of the whole catalogue shows, and how single edits fare meanwhile. */
export const prices: Scenario = {
  defaultSize: 100_000,
  run: (size, signal) =>
    withScratchShop({ AUDIT_EVERY_MINUTES: 0 }, signal, async (shop) => {
      const random = new SeededRandom('prices');
      await importGeneratedCatalogue(shop, random, size + 1);
      const api = await ShopApi.signIn(shop);
      await waitUntilDrained(api, signal);
      const [editedId = 0, ...skuIds] = await readSkuIds(shop);
      // The last SKU is the last to be published.
      const sample = [...random.sample(skuIds, SAMPLED_SKUS - 1), ...skuIds.slice(-1)];

      const pagePrice = async (id: number): Promise<number | undefined> => {
        const { code, data } = await api.request<ItemPage>(`/api/item/${id}`);
        return code === 200 ? data.price : undefined;
      };

      progress(`Starting and ending ${SMALL_ROUNDS} small schedules…`);
      const smallLags: number[] = [];
      for (let round = 0; round < SMALL_ROUNDS; round++) {
        const ids = random.sample(skuIds, SMALL_SKUS);
        const countsAtPrice = (): Promise<(number | undefined)[]> =>
          Promise.all([
            countAt(api, SCHEDULED_PRICE),
            countScheduled(ids, pagePrice),
            countScheduled(ids, (id) => innerPrice(shop, id)),
          ]);
        smallLags.push(...(await timeSmallSchedule(api, ids, countsAtPrice, signal)));
      }

      progress(`Scheduling ${skuIds.length} prices…`);
      const startTime = Date.now() + 5000 + size / 10;
      const savingFrom = performance.now();
      await api.requestData<Saved>('/admin/product/priceSchedules', {
        name: 'bench',
        startTime,
        endTime: startTime + HOUR_MS,
        items: skuIds.map((id) => ({ id, price: SCHEDULED_PRICE })),
      });
      const savingSeconds = (performance.now() - savingFrom) / 1000;
      // This puts the pages in the cache, at the regular price.
      for (const id of sample)
        if ((await pagePrice(id)) === SCHEDULED_PRICE)
          throw new Error('The schedule started before it was ready.');
      await sleep(startTime - Date.now(), undefined, { signal });

      const secondsUntil = async (
        what: string,
        isDone: () => Promise<boolean>,
        pollMs?: number,
      ): Promise<number> => {
        await waitFor(what, signal, isDone, pollMs);
        return (Date.now() - startTime) / 1000;
      };
      const inSearch = secondsUntil(
        'the prices in search',
        async () => (await countAt(api, SCHEDULED_PRICE)) === skuIds.length,
        SEARCH_POLL_MS,
      );
      const [onPages, onInnerRoute, searchSeconds, editLags] = await Promise.all([
        secondsUntil('the prices on item pages', allScheduled(sample, pagePrice)),
        secondsUntil(
          'the prices on the inner route',
          allScheduled(sample, (id) => innerPrice(shop, id)),
        ),
        inSearch,
        editUntil(inSearch, api, editedId, signal),
      ]);
      return [
        atMost(`start or end of ${SMALL_SKUS} prices to all three, slowest (s)`, Math.max(...smallLags), 1),
        atMost(`saving ${skuIds.length} prices (s)`, savingSeconds),
        atMost(`start to ${sample.length} cached item pages (s)`, onPages, 3),
        atMost('start to the inner price route (s)', onInnerRoute, 3),
        atMost('start to all prices in search (s)', searchSeconds, 30),
        atMost('a single edit to search meanwhile, p50 (ms)', percentile(editLags, 50)),
        atMost('a single edit to search meanwhile, slowest (ms)', percentile(editLags, 100)),
      ];
    }),
};

/** Returns the seconds from its start, and from its end, until search, item pages and the inner route all agree. */
async function timeSmallSchedule(
  api: ShopApi,
  skuIds: readonly number[],
  countsAtPrice: () => Promise<(number | undefined)[]>,
  signal: AbortSignal,
): Promise<number[]> {
  const startTime = Date.now() + SMALL_PERIOD_MS;
  const endTime = startTime + SMALL_PERIOD_MS;
  const items = skuIds.map((id) => ({ id, price: SCHEDULED_PRICE }));
  await api.requestData('/admin/product/priceSchedules', { name: 'small', startTime, endTime, items });
  // This puts the pages and the search in their caches.
  await countsAtPrice();
  const secondsUntil = async (boundary: number, expected: number): Promise<number> => {
    await sleep(boundary - Date.now(), undefined, { signal });
    await waitFor('a small schedule', signal, async () =>
      (await countsAtPrice()).every((count) => count === expected),
    );
    return (Date.now() - boundary) / 1000;
  };
  return [await secondsUntil(startTime, skuIds.length), await secondsUntil(endTime, 0)];
}

async function countScheduled(
  skuIds: readonly number[],
  priceOf: (id: number) => Promise<unknown>,
): Promise<number> {
  return (await Promise.all(skuIds.map(priceOf))).filter((price) => price === SCHEDULED_PRICE).length;
}

async function readSkuIds(shop: ScratchShop): Promise<number[]> {
  const connection = await createConnection(shop.setting('PRODUCT_MYSQL_URL'));
  try {
    const [rows] = await connection.query('SELECT id FROM sku_info ORDER BY id');
    return (rows as { id: number }[]).map(({ id }) => id);
  } finally {
    await connection.end();
  }
}

/** Returns a check that reads again only the SKUs that have not shown the scheduled price yet. */
function allScheduled(
  skuIds: readonly number[],
  priceOf: (id: number) => Promise<unknown>,
): () => Promise<boolean> {
  let waiting = skuIds;
  return async () => {
    const shown = await Promise.all(waiting.map(priceOf));
    waiting = waiting.filter((_, index) => shown[index] !== SCHEDULED_PRICE);
    return waiting.length === 0;
  };
}

async function innerPrice(shop: ScratchShop, skuId: number): Promise<unknown> {
  const url = `${shop.setting('PRODUCT_URL')}/api/product/inner/getSkuPrice/${skuId}`;
  return (await request(url, { headers: { 'x-inner-key': shop.setting('INNER_KEY') } })).body.json();
}

async function countAt(api: ShopApi, price: number): Promise<number | undefined> {
  const { code, data } = await api.request<SearchResult>('/api/list', {
    priceMin: price,
    priceMax: price,
    pageSize: 1,
  });
  return code === 200 ? data.total : undefined;
}

/** Edits one SKU's price about once a second, and returns the milliseconds that each edit took to show in search. */
async function editUntil(
  end: Promise<unknown>,
  api: ShopApi,
  id: number,
  signal: AbortSignal,
): Promise<number[]> {
  const ended = end.then(
    () => true,
    () => true,
  );
  const lags: number[] = [];
  do {
    const price = EDITED_PRICE + lags.length;
    const sentAt = performance.now();
    await api.requestData('/admin/product/updateSkuInfo', { id, price });
    await waitFor('an edit in search', signal, async () => (await countAt(api, price)) === 1);
    lags.push(performance.now() - sentAt);
  } while (!(await Promise.race([ended, sleep(EDIT_PAUSE_MS, false)])));
  return lags;
}
