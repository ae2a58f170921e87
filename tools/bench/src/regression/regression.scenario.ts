import { SeededRandom } from '@huojia/platform/runtime';
import {
  ExtraProcess,
  progress,
  ShopApi,
  waitUntilDrained,
  withScratchShop,
  type ScratchShop,
} from '@huojia/testkit/scratch-shop';
import { isEqual, mapValues } from 'es-toolkit';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { HOT_PAGES, pageLoad } from '../item/item.scenario';
import { measureThroughputs } from '../load-generator';
import { atMost, timesMore, type Measurement, type Scenario } from '../scenario';
import { CatalogueGenerator, loadTitles } from '../search/catalogue-generator';
import { compareUncached, measureInterleaved } from '../search/compare';
import { setEngineCache, waitForMerges } from '../search/engine-admin';
import { makeQueries, type Query } from '../search/queries';
import { forSeconds, SearchClient, type RunResult } from '../search/search-client';
import { zipfSampler } from '../zipf';
import { FILLING_SECONDS, ROUND_SECONDS, whilePricesChange } from './changing-prices';

const SETTINGS = { AUDIT_EVERY_MINUTES: 0 };
const DISTINCT_QUERIES = 10_000;
const COMPARED_QUERIES = 1000;
/** The engine's JIT compiler takes a quarter of the CPU for about this long, and would be measured with the searches. */
const COMPILING_SECONDS = 45;
const WARM_UP_SLICE_SECONDS = 5;
const MIN_RATIO = 0.9;

type Version = 'ours' | 'baseline';
type Pair<T> = Record<Version, T>;

/**
 * Runs the loads of the item and search benchmarks on this checkout and on another, such as the last release. Each has
 * its own shop with the same goods, and their rounds alternate.
 */
export function regressionAgainst(checkout: string | undefined): Scenario {
  // npm runs a script in the checkout, wherever it was typed.
  const dist = resolve(process.env['INIT_CWD'] ?? '', checkout ?? '', 'dist');
  if (!checkout || !existsSync(join(dist, 'cli/main.js')))
    throw new Error('--baseline must name another checkout, in which `npm install` has been run.');
  return {
    defaultSize: 50_000,
    run: (size, signal, texts) =>
      withScratchShop(SETTINGS, signal, (ours) =>
        withScratchShop(SETTINGS, signal, (baseline) => compare({ ours, baseline }, size, texts), dist),
      ),
  };
}

async function compare(shops: Pair<ScratchShop>, size: number, texts?: string): Promise<Measurement[]> {
  for (const shop of Object.values(shops)) {
    await new CatalogueGenerator(loadTitles(texts)).growTo(size, shop);
    await waitUntilDrained(await ShopApi.signIn(shop), shop.signal);
    await waitForMerges(shop);
  }
  const sample = await new SearchClient(shops.ours.setting('LIST_URL'), shops.ours.signal).sample();
  const queries = makeQueries(sample, DISTINCT_QUERIES);
  return [
    ...(await compareUncachedSearches(shops, queries)),
    await compareCachedSearches(shops, queries, size),
    // Last, because views raise hot scores, which list then has to index.
    ...(await compareItemPages(shops, size)),
  ];
}

async function compareUncachedSearches(shops: Pair<ScratchShop>, queries: Query[]): Promise<Measurement[]> {
  progress('Searching, with no cache…');
  for (const shop of Object.values(shops)) await setEngineCache(shop, false);
  return withExtraInstances(shops, 'list', { SEARCH_CACHE: 'false' }, async (urls) => {
    const clients = mapValues(urls, (url) => new SearchClient(url, shops.ours.signal));
    const withKeyword = queries.filter(({ body }) => body.keyword).slice(0, COMPARED_QUERIES);
    const differing = await countDifferingResults(clients, withKeyword);
    // A release that does not understand queries ignores `literal`, so this compares like with like.
    const differingIfLiteral = await countDifferingResults(
      clients,
      withKeyword.map(({ kind, body }) => ({ kind, body: { ...body, literal: true } })),
    );
    const random = new SeededRandom('compiling');
    await warmUp(COMPILING_SECONDS, (version, seconds) =>
      clients[version].run(forSeconds(seconds, () => random.pick(queries))),
    );
    const { ours, baseline } = await compareUncached(clients, queries);
    return [
      atMost(`keyword searches whose total or first page differs, of ${COMPARED_QUERIES}`, differing),
      atMost('the same, as literal searches', differingIfLiteral),
      timesMore('searches a second with no cache', ours.perSecond, baseline.perSecond, MIN_RATIO),
    ];
  });
}

async function countDifferingResults(clients: Pair<SearchClient>, queries: Query[]): Promise<number> {
  let differing = 0;
  for (const { body } of queries) {
    const pages = await Promise.all([clients.ours.search(body), clients.baseline.search(body)]);
    const [ours, baseline] = pages.map(({ total, goodsList }) => [
      total,
      goodsList.map(({ skuCode }) => skuCode),
    ]);
    if (!isEqual(ours, baseline)) differing += 1;
  }
  return differing;
}

async function compareCachedSearches(
  shops: Pair<ScratchShop>,
  queries: Query[],
  size: number,
): Promise<Measurement> {
  progress('Searching, while prices change…');
  const prepare = async (shop: ScratchShop): Promise<(seconds: number) => Promise<RunResult>> => {
    await setEngineCache(shop, true);
    const api = await ShopApi.signIn(shop);
    const client = new SearchClient(shop.setting('LIST_URL'), shop.signal);
    const random = new SeededRandom('prices');
    const drawQuery = zipfSampler(new SeededRandom('query popularity'), queries);
    const changePrice = (): Promise<unknown> =>
      api.requestData('/admin/product/updateSkuInfo', {
        id: random.int(1, size),
        price: random.int(1, 9999),
      });
    return (seconds) => whilePricesChange(changePrice, () => client.run(forSeconds(seconds, drawQuery)));
  };
  const runs = { ours: await prepare(shops.ours), baseline: await prepare(shops.baseline) };
  await warmUp(FILLING_SECONDS, (version, seconds) => runs[version](seconds));
  const { ours, baseline } = await measureInterleaved(runs, (version) => runs[version](ROUND_SECONDS));
  return timesMore('searches a second while prices change', ours.perSecond, baseline.perSecond, MIN_RATIO);
}

async function compareItemPages(shops: Pair<ScratchShop>, size: number): Promise<Measurement[]> {
  progress('Reading item pages…');
  const hotId = (n: number): number => 1 + (n % Math.min(HOT_PAGES, size));
  const measure = async (what: string, urls: Pair<string>): Promise<Measurement> => {
    const { ours, baseline } = await measureThroughputs(mapValues(urls, (url) => pageLoad(url, hotId)));
    return timesMore(what, ours, baseline, MIN_RATIO);
  };
  return [
    await measure(
      'cached item pages a second',
      mapValues(shops, (shop) => shop.setting('ITEM_URL')),
    ),
    await withExtraInstances(shops, 'item', { ITEM_CACHE_SECONDS: 0 }, (urls) =>
      measure('item pages a second with no cache', urls),
    ),
  ];
}

/** Alternates too, so that the first version's cache does not age while the second one warms up. */
async function warmUp(
  seconds: number,
  run: (version: Version, seconds: number) => Promise<RunResult>,
): Promise<void> {
  for (let elapsed = 0; elapsed < seconds; elapsed += WARM_UP_SLICE_SECONDS) {
    await run('ours', WARM_UP_SLICE_SECONDS);
    await run('baseline', WARM_UP_SLICE_SECONDS);
  }
}

function withExtraInstances<T>(
  shops: Pair<ScratchShop>,
  service: string,
  settings: Record<string, string | number>,
  work: (urls: Pair<string>) => Promise<T>,
): Promise<T> {
  return new ExtraProcess(shops.ours, service, settings).whileRunning((ours) =>
    new ExtraProcess(shops.baseline, service, settings).whileRunning((baseline) => work({ ours, baseline })),
  );
}
