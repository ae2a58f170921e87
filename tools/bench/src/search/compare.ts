import { ShopApi, type ScratchShop } from '@huojia/scratch-shop';
import { mapValues } from 'es-toolkit';
import { request } from 'undici';
import { Chance } from '../chance';
import { percentile } from '../scenario';
import type { Query } from './queries';
import { each, type Round, type Searcher } from './searcher';

const ROUNDS = 3;
const QUERIES_PER_ROUND = 600;
const CHECKED_QUERIES = 150;
const CHANGING_SECONDS = 6;
const PRICE_EVERY_MS = 100;
/** The engine's default, which both peers keep. */
const PEERS_COUNT_TO = 10_000;

export type System = 'ours' | 'classic' | 'searchkit';
export type Systems = Record<System, Searcher>;
export type Speeds = Record<System, { perSecond: number; p99: number }>;

/** All three must agree on a category's goods, and find a word in the titles that they show. */
export async function checkAnswers(systems: Systems, queries: readonly Query[]): Promise<void> {
  for (const { kind, body } of queries.slice(0, CHECKED_QUERIES)) {
    const wanted = await systems.ours.find(body);
    for (const [name, system] of Object.entries(systems)) {
      const { total, goodsList } = name === 'ours' ? wanted : await system.find(body);
      const isRight = {
        category: total > 0 && Math.min(total, PEERS_COUNT_TO) === Math.min(wanted.total, PEERS_COUNT_TO),
        word: goodsList[0]?.title.includes(body.keyword ?? '') ?? name !== 'ours',
        // The classic design needs every word that its segmenter sees, and often finds nothing.
        'long-tail': total > 0 || name !== 'ours',
      }[kind];
      if (!isRight || goodsList.length !== Math.min(total, 20))
        throw new Error(`${name} answered ${JSON.stringify(body)} wrongly, with ${total} goods.`);
    }
  }
}

/** A round of warming up, and then the measured ones, in turn so that none has the warmer or quieter machine. */
async function inAlternation(run: (system: System) => Promise<Round>): Promise<Speeds> {
  const rounds: Record<System, Round[]> = { ours: [], classic: [], searchkit: [] };
  for (let round = 0; round <= ROUNDS; round++) {
    for (const system of Object.keys(rounds) as System[]) {
      const measured = await run(system);
      if (round > 0) rounds[system].push(measured);
    }
  }
  return mapValues(rounds, (all) => ({
    perSecond: percentile(
      all.map(({ perSecond }) => perSecond),
      50,
    ),
    p99: percentile(
      all.flatMap(({ times }) => times),
      99,
    ),
  }));
}

export function compareAtRest(systems: Systems, queries: readonly Query[]): Promise<Speeds> {
  return inAlternation((system) => systems[system].drive(each(queries.slice(0, QUERIES_PER_ROUND))));
}

/** Our prices change through the admin API, MySQL and RabbitMQ. The peers' are simply updated in their indices. */
export async function compareWhilePricesChange(
  systems: Systems,
  queries: readonly Query[],
  shop: ScratchShop,
  size: number,
): Promise<Speeds> {
  const api = await ShopApi.signIn(shop);
  const chances = mapValues(systems, () => new Chance(5));
  const changePrice = async (system: System): Promise<unknown> => {
    const [id, price] = [1 + prices.below(size), 1 + prices.below(9999)];
    if (system === 'ours') return api.data('/admin/product/updateSkuInfo', { id, price });
    const update = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ doc: { priceCents: 100 * price } }),
    } as const;
    const response = await request(`${shop.setting('SEARCH_URL')}/${system}/_update/${id}`, update);
    if (response.statusCode !== 200) throw new Error(await response.body.text());
    return response.body.dump();
  };
  const prices = new Chance(9);
  return inAlternation(async (system) => {
    const [draw, endsAt] = [chances[system].zipf(queries), performance.now() + 1000 * CHANGING_SECONDS];
    const changes: Promise<unknown>[] = [];
    const changing = setInterval(
      () =>
        changes.push(
          changePrice(system).then(
            () => undefined,
            (error: unknown) => error,
          ),
        ),
      PRICE_EVERY_MS,
    );
    const round = await systems[system]
      .drive(() => (performance.now() < endsAt ? draw() : undefined))
      .finally(() => clearInterval(changing));
    const failure = (await Promise.all(changes)).find(Boolean);
    if (failure) throw new Error('A price could not be changed', { cause: failure });
    return round;
  });
}
