import { splitCredentials } from '@huojia/platform/runtime';
import { ShopApi, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { mapValues } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { Chance } from '../chance';
import { inAlternation, type Speeds, type System, type Systems } from './compare';
import type { Query } from './queries';
import { during, type Round } from './searcher';

const ROUND_SECONDS = 6;
/** A running shop's cache is full. From empty, our rate goes on rising for about this long. */
const FILLING_SECONDS = 90;
const PRICE_EVERY_MS = 100;
const MAX_AGE_MS = 1000;
/** One change in this many makes some cheap goods the dearest of their category, whose page must then show them. */
const WATCHED_EVERY = 15;

export interface WhileChanging {
  speeds: Speeds;
  /** Our searches a second before that, from an empty cache. */
  whileFilling: number;
  /** For each watched change, whether our page showed it a second after it was saved. */
  shownInTime: boolean[];
}

/** Our prices change through the admin API, MySQL and RabbitMQ. The peers' are simply updated in their indices. */
export async function compareWhilePricesChange(
  systems: Systems,
  queries: readonly Query[],
  shop: ScratchShop,
  size: number,
): Promise<WhileChanging> {
  const api = await ShopApi.signIn(shop);
  const [prices, shownInTime] = [new Chance(9), [] as boolean[]];
  const page = queries.find(({ kind }) => kind === 'category')?.body ?? {};
  const { category2Id, category3Id } = page;
  const dearest = async (): Promise<number> =>
    (await systems.ours.find({ category2Id, category3Id, order: '2:desc' })).goodsList[0]?.price ?? 0;
  const { goodsList: watched } = await systems.ours.find({
    category2Id,
    category3Id,
    order: '2:asc',
    pageSize: 100,
  });
  let highest = Math.ceil(await dearest());

  const reprice = async (id: number | undefined, price: number): Promise<void> => {
    await api.requestData('/admin/product/updateSkuInfo', { id, price });
  };
  const changePrice = async (system: System, count: number): Promise<void> => {
    const [id, price] = [1 + prices.below(size), 1 + prices.below(9999)];
    if (system !== 'ours') return updatePeer(`${shop.setting('SEARCH_URL')}/${system}/_update/${id}`, price);
    if (count % WATCHED_EVERY > 0) return reprice(id, price);

    // So that the page is in the cache.
    await dearest();
    const raised = ++highest;
    await reprice(watched[shownInTime.length % watched.length]?.id, raised);
    await sleep(MAX_AGE_MS);
    shownInTime.push((await dearest()) >= raised);
  };

  const draws = mapValues(systems, () => new Chance(5).zipf(queries));
  const run = async (system: System, seconds = ROUND_SECONDS): Promise<Round> => {
    const changes: Promise<void>[] = [];
    const changing = setInterval(() => {
      changes.push(changePrice(system, changes.length));
      // It is thrown below, once the round is over.
      changes.at(-1)?.catch(() => undefined);
    }, PRICE_EVERY_MS);
    const round = await systems[system]
      .drive(during(seconds, draws[system]))
      .finally(() => clearInterval(changing));
    await Promise.all(changes);
    return round;
  };
  const { perSecond: whileFilling } = await run('ours', FILLING_SECONDS);
  return { speeds: await inAlternation(run), whileFilling, shownInTime };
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
