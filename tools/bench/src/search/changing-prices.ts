import { ShopApi, type ScratchShop } from '@huojia/scratch-shop';
import { mapValues } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { Chance } from '../chance';
import { inAlternation, warmUp, type Speeds, type System, type Systems } from './compare';
import type { Query } from './queries';
import { during } from './searcher';

const ROUND_SECONDS = 6;
const PRICE_EVERY_MS = 100;
const MAX_AGE_MS = 1000;
/** One change in this many is of goods on a popular page, which is then looked at. */
const WATCHED_EVERY = 15;

export interface WhileChanging {
  speeds: Speeds;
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
  const page = queries.find(({ kind, body }) => kind === 'category' && !('priceMax' in body))?.body ?? {};
  const [watched] = (await systems.ours.find(page)).goodsList;

  const changePrice = async (system: System, count: number): Promise<void> => {
    const isWatched = count % WATCHED_EVERY === 0;
    const [id, price] = [(isWatched && watched?.id) || 1 + prices.below(size), 1 + prices.below(9999)];
    if (system !== 'ours') return updatePeer(`${shop.setting('SEARCH_URL')}/${system}/_update/${id}`, price);
    await api.data('/admin/product/updateSkuInfo', { id, price });
    if (!isWatched) return;
    await sleep(MAX_AGE_MS);
    shownInTime.push((await systems.ours.find(page)).goodsList[0]?.price === price);
  };

  const draws = mapValues(systems, () => new Chance(5).zipf(queries));
  await warmUp(systems, draws);
  const speeds = await inAlternation(async (system) => {
    const failures: Promise<unknown>[] = [];
    const changing = setInterval(
      () => failures.push(changePrice(system, failures.length).catch((error: unknown) => error)),
      PRICE_EVERY_MS,
    );
    const round = await systems[system]
      .drive(during(ROUND_SECONDS, draws[system]))
      .finally(() => clearInterval(changing));
    const failure = (await Promise.all(failures)).find(Boolean);
    if (failure) throw new Error('A price could not be changed', { cause: failure });
    return round;
  });
  return { speeds, shownInTime };
}

async function updatePeer(url: string, price: number): Promise<void> {
  const response = await request(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ doc: { priceCents: 100 * price } }),
  });
  if (response.statusCode !== 200) throw new Error(await response.body.text());
  await response.body.dump();
}
