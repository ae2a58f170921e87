import { SeededRandom, splitCredentials } from '@huojia/platform/runtime';
import { ShopApi, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { mapValues } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { zipfSampler } from '../zipf';
import { measureInterleaved, type Speeds, type System, type Systems } from './compare';
import type { Query } from './queries';
import { forSeconds, type RunResult } from './search-client';

export const ROUND_SECONDS = 6;
/** A running shop's cache is full. From empty, our rate goes on rising for about this long. */
export const FILLING_SECONDS = 90;
const PRICE_EVERY_MS = 100;
const MAX_AGE_MS = 1000;
/** One change in this many makes a cheap SKU the most expensive of its category, whose page must then show it. */
const WATCHED_EVERY = 15;

export interface PriceChangeResults {
  speeds: Speeds;
  /** Our searches per second while the cache was filling from empty. */
  whileFilling: number;
  /** For each watched change, whether our page showed it a second after it was saved. */
  shownInTime: boolean[];
}

/**
 * Compares the systems while prices change. Ours change through the admin API, MySQL and RabbitMQ, while the peers' are
 * updated directly in their indices.
 */
export async function compareWhilePricesChange(
  systems: Systems,
  queries: readonly Query[],
  shop: ScratchShop,
  size: number,
): Promise<PriceChangeResults> {
  const api = await ShopApi.signIn(shop);
  const random = new SeededRandom('prices');
  const shownInTime: boolean[] = [];
  const page = queries.find(({ kind }) => kind === 'category')?.body ?? {};
  const { category2Id, category3Id } = page;
  const readHighestPrice = async (): Promise<number> =>
    (await systems.ours.search({ category2Id, category3Id, order: '2:desc' })).goodsList[0]?.price ?? 0;
  const { goodsList: watched } = await systems.ours.search({
    category2Id,
    category3Id,
    order: '2:asc',
    pageSize: 100,
  });
  let highest = Math.ceil(await readHighestPrice());

  const reprice = async (id: number | undefined, price: number): Promise<void> => {
    await api.requestData('/admin/product/updateSkuInfo', { id, price });
  };
  const changePrice = async (system: System, count: number): Promise<void> => {
    const id = random.int(1, size);
    const price = random.int(1, 9999);
    if (system !== 'ours') return updatePeer(`${shop.setting('SEARCH_URL')}/${system}/_update/${id}`, price);
    if (count % WATCHED_EVERY > 0) return reprice(id, price);

    // The page is read first, so that it is in the cache when the price changes.
    await readHighestPrice();
    const raised = ++highest;
    await reprice(watched[shownInTime.length % watched.length]?.id, raised);
    await sleep(MAX_AGE_MS);
    shownInTime.push((await readHighestPrice()) >= raised);
  };

  const draws = mapValues(systems, () => zipfSampler(new SeededRandom('query popularity'), queries));
  const run = (system: System, seconds = ROUND_SECONDS): Promise<RunResult> =>
    whilePricesChange(
      (count) => changePrice(system, count),
      () => systems[system].run(forSeconds(seconds, draws[system])),
    );
  const { perSecond: whileFilling } = await run('ours', FILLING_SECONDS);
  return { speeds: await measureInterleaved(systems, run), whileFilling, shownInTime };
}

/** Changes ten prices a second for as long as the round runs. */
export async function whilePricesChange(
  changePrice: (count: number) => Promise<unknown>,
  runRound: () => Promise<RunResult>,
): Promise<RunResult> {
  const changes: Promise<unknown>[] = [];
  const changing = setInterval(() => {
    changes.push(changePrice(changes.length));
    // A failure is thrown below, once the round is over.
    changes.at(-1)?.catch(() => undefined);
  }, PRICE_EVERY_MS);
  const round = await runRound().finally(() => clearInterval(changing));
  await Promise.all(changes);
  return round;
}

async function updatePeer(address: string, price: number): Promise<void> {
  const { url, headers } = splitCredentials(address);
  const response = await request(url, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify({ doc: { priceCents: 100 * price } }),
  });
  if (response.statusCode !== 200) throw new Error(await response.body.text());
  await response.body.dump();
}
