import type { LearningStatus } from '@huojia/contracts';
import { SeededRandom } from '@huojia/platform/runtime';
import {
  ExtraProcess,
  progress,
  ShopApi,
  waitFor,
  withScratchShop,
  type ScratchShop,
} from '@huojia/testkit/scratch-shop';
import { sum } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { generateLoad, type Load } from '../load-generator';
import { atLeast, atMost, percentile, timesMore, type Measurement, type Scenario } from '../scenario';
import { CatalogueGenerator, loadTitles } from '../search/catalogue-generator';
import { setEngineCache, waitForMerges } from '../search/engine-admin';
import { makeQueries, type Query } from '../search/queries';
import { SearchClient } from '../search/search-client';
import { addressOf, clickEvent, clicksBy, Shoppers, shownBy } from './shoppers';

const QUERIES = 200;
const SHOPPERS_PER_QUERY = 80;
const ROUNDS = 5;
const ROUND_SECONDS = 4;
/** Instances load the settings once a second. */
const SETTINGS_DELAY_MS = 1200;

/** Measures what learning costs: the rate at which events are taken, and the speed of searches that it ranks. */
export const learning: Scenario = {
  defaultSize: 100_000,
  run: (size, signal, texts) =>
    withScratchShop({ AUDIT_EVERY_MINUTES: 0 }, signal, async (shop) => {
      await new CatalogueGenerator(loadTitles(texts)).growTo(size, shop);
      await waitForMerges(shop);
      const queries = makeQueries(await new SearchClient(shop.setting('LIST_URL'), signal).sample(), QUERIES);
      const api = await ShopApi.signIn(shop);
      const learned = await teach(shop, api, queries);
      const cached = await compareSearches('cached', shop.setting('LIST_URL'), api, queries);
      await setEngineCache(shop, false);
      const uncached = await new ExtraProcess(shop, 'list', { SEARCH_CACHE: 'false' }).whileRunning((url) =>
        compareSearches('uncached', url, api, queries),
      );
      return [learned, cached, uncached, ...(await measureEvents(shop, queries))];
    }),
};

/** A fifth of the products appeal to these shoppers, so nearly every search gets a ranking with many factors. */
async function teach(shop: ScratchShop, api: ShopApi, queries: readonly Query[]): Promise<Measurement> {
  progress('Clicking…');
  const behaviour = clicksBy(
    (rank) => rank ** -0.5,
    ({ spuId }) => (spuId % 5 === 0 ? 1 : 0.2),
  );
  const searches = queries.map(({ body }) => ({ body, behaviour }));
  await new Shoppers(shop).visit(searches, SHOPPERS_PER_QUERY, (n) => new SeededRandom(`shopper ${n}`));
  const { learnedQueries, learnedCategories } = await api.requestData<LearningStatus>(
    '/admin/list/learn',
    {},
  );
  return atLeast(`learned rankings, for ${QUERIES} searches`, learnedQueries + learnedCategories);
}

/** With learning off, the searches have no visitor id either, so nothing is stored about their visitors. */
async function compareSearches(
  kind: string,
  url: string,
  api: ShopApi,
  queries: readonly Query[],
): Promise<Measurement> {
  progress(`Searching, ${kind}, with learning on and off…`);
  const bodies = queries.map(({ body }) => JSON.stringify(body));
  let sent = 0;
  const rateWith = async (enabled: boolean): Promise<number> => {
    await api.requestData('/admin/list/learning', { enabled }, {}, 'PUT');
    await sleep(SETTINGS_DELAY_MS);
    const load: Load = {
      url,
      connections: 8,
      request: () =>
        `POST /api/list HTTP/1.1\r\nX-Forwarded-For: ${addressOf(++sent)}${enabled ? `\r\nuserTempId: ${sent}` : ''}`,
      body: (n) => bodies[n % bodies.length] ?? '',
      expected: '{"code":200',
    };
    return generateLoad(load, { seconds: ROUND_SECONDS });
  };
  const rates = { on: [] as number[], off: [] as number[] };
  // The first two rounds are a warm-up.
  for (let round = 0; round < ROUNDS + 2; round++) {
    rates.off.push(await rateWith(false));
    rates.on.push(await rateWith(true));
  }
  const median = (all: number[]): number => percentile(all.slice(2), 50);
  return timesMore(
    `${kind} searches a second, with learning against without`,
    median(rates.on),
    median(rates.off),
    0.9,
  );
}

/** Each request has one click, by a new visitor at a new address, so every one is stored. */
async function measureEvents(shop: ScratchShop, queries: readonly Query[]): Promise<Measurement[]> {
  progress('Sending events, to list and to a bare route…');
  const shoppers = new Shoppers(shop);
  const hits = [];
  for (const { body } of queries) {
    const response = await shoppers.search(body, addressOf(0), 'searcher');
    hits.push(...shownBy(response).map((goods) => ({ queryId: response.queryId, goods })));
  }
  const templates = hits.map(({ queryId, goods }) =>
    JSON.stringify({
      events: [
        { ...clickEvent(queryId, 'TOKEN', goods), eventName: 'Hit clicked', index: 'goods', positions: [1] },
      ],
    }),
  );
  let sent = 0;
  const loadOn = (url: string): Load => ({
    url,
    connections: 64,
    request: () => `POST /1/events HTTP/1.1\r\nX-Forwarded-For: ${addressOf(++sent)}`,
    body: () => templates[sent % templates.length]?.replace('TOKEN', `clicker-${sent}`) ?? '',
    expected: '{"status":200',
  });
  const listUrl = shop.setting('LIST_URL');
  const creditedBefore = await readMetric(listUrl, 'huojia_events_total{outcome="credited"');
  const rates = { bare: [] as number[], taken: [] as number[], stored: [] as number[] };
  let taken = 0;
  await new ExtraProcess(shop, 'bare-route', { BODY: '{"status":200,"message":"OK"}' }).whileRunning(
    async (bareUrl) => {
      for (let round = 0; round < ROUNDS; round++) {
        rates.bare.push(await generateLoad(loadOn(bareUrl), { seconds: ROUND_SECONDS }));
        const startedAt = performance.now();
        const sentBefore = sent;
        // These rounds are longer, so that list is storing events for most of the time that it takes them.
        rates.taken.push(await generateLoad(loadOn(listUrl), { seconds: 2 * ROUND_SECONDS }));
        await waitFor(
          'the events to be stored',
          shop.signal,
          async () => !(await readMetric(listUrl, 'huojia_events_waiting')),
        );
        rates.stored.push((sent - sentBefore) / ((performance.now() - startedAt) / 1000));
        taken += sent - sentBefore;
      }
    },
  );
  const credited = (await readMetric(listUrl, 'huojia_events_total{outcome="credited"')) - creditedBefore;
  const bare = percentile(rates.bare, 50);
  return [
    timesMore('events taken a second, against a bare route', percentile(rates.taken, 50), bare, 1 / 3),
    timesMore('the same, until the last is in MySQL', percentile(rates.stored, 50), bare),
    atMost(`events not stored, of ${taken}`, taken - credited),
  ];
}

async function readMetric(url: string, prefix: string): Promise<number> {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
  return sum(lines.filter((line) => line.startsWith(prefix)).map((line) => Number(line.split(' ').at(-1))));
}
