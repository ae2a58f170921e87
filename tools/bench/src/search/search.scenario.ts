import { ExtraProcess, progress, withScratchShop, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { residentMegabytes } from '../resource-usage';
import { atMost, timesFaster, timesMore, type Measurement, type Scenario } from '../scenario';
import { CatalogueGenerator, loadTitles } from './catalogue-generator';
import { compareWhilePricesChange, type PriceChangeResults } from './changing-prices';
import { compareUncached, verifyResults, type Speeds } from './compare';
import { indexMegabytes, send, setEngineCache, waitForMerges } from './engine-admin';
import { measureUnderstanding } from './measure-understanding';
import { makeQueries, type Query } from './queries';
import { SearchClient } from './search-client';

const DISTINCT_QUERIES = 10_000;
const GROWTH = 10;

/** Compares our search with gmall's classic design and with Searchkit, on the same engine, at two catalogue sizes. */
export const search: Scenario = {
  defaultSize: 1_000_000,
  run: (size, signal, texts) =>
    withScratchShop({ AUDIT_EVERY_MINUTES: 0 }, signal, (shop) =>
      new ExtraProcess(shop, 'search-peers').whileRunning(async (peersUrl) => {
        const catalogue = new CatalogueGenerator(loadTitles(texts));
        const measurements: Measurement[] = [];
        const costs: Record<string, number>[] = [];
        let queries: Query[] | undefined;
        let importSeconds = 0;
        for (const skus of [Math.round(size / GROWTH), size]) {
          importSeconds += await catalogue.growTo(skus, shop);
          queries ??= makeQueries(
            await new SearchClient(shop.setting('LIST_URL'), signal).sample(),
            DISTINCT_QUERIES,
          );
          const { uncached, understanding, changing } = await compare(shop, peersUrl, queries, skus);
          measurements.push(...toMeasurements(skus, uncached, changing), ...understanding);
          costs.push({
            'seconds to import': importSeconds,
            'ms for 100 uncached searches': 100_000 / uncached.ours.perSecond,
            'MB of index': await indexMegabytes(shop),
            'MB in list and the engine': await residentMegabytes(shop, ['list', 'search']),
          });
        }
        const [small = {}, large = {}] = costs;
        for (const [cost, value] of Object.entries(large))
          measurements.push(
            atMost(`${cost}, at ${size}`, value),
            atMost(`growth of that, for ${GROWTH} times the goods`, value / (small[cost] ?? NaN), GROWTH),
          );
        return measurements;
      }),
    ),
};

async function compare(
  shop: ScratchShop,
  peersUrl: string,
  queries: Query[],
  skus: number,
): Promise<{ uncached: Speeds; understanding: Measurement[]; changing: PriceChangeResults }> {
  progress('Copying the goods to the other two…');
  await send('POST', `${peersUrl}/load`);
  await waitForMerges(shop);
  const at = (url: string): SearchClient => new SearchClient(url, shop.signal);
  const peers = { classic: at(`${peersUrl}/classic`), searchkit: at(`${peersUrl}/searchkit`) };

  progress('Searching, with no cache…');
  await setEngineCache(shop, false);
  const { uncached, understanding } = await new ExtraProcess(shop, 'list', {
    SEARCH_CACHE: 'false',
  }).whileRunning(async (url) => {
    await verifyResults({ ours: at(url), ...peers }, queries);
    return {
      uncached: await compareUncached({ ours: at(url), ...peers }, queries),
      understanding: await measureUnderstanding(at(url), queries, skus),
    };
  });
  progress('Searching, while prices change…');
  await setEngineCache(shop, true);
  return {
    uncached,
    understanding,
    changing: await compareWhilePricesChange(
      { ours: at(shop.setting('LIST_URL')), ...peers },
      queries,
      shop,
      skus,
    ),
  };
}

function toMeasurements(
  skus: number,
  uncached: Speeds,
  { speeds, whileFilling, shownInTime }: PriceChangeResults,
): Measurement[] {
  const against = (what: string, { ours, classic, searchkit }: Speeds, target: number): Measurement[] =>
    Object.entries({ classic, searchkit }).map(([name, { perSecond }]) =>
      timesMore(`${what}, at ${skus}, against ${name}`, ours.perSecond, perSecond, target),
    );
  return [
    ...against('searches a second with no cache', uncached, 1.5),
    timesFaster(
      `p99 in ms with no cache, at ${skus}, against classic`,
      uncached.ours.p99,
      uncached.classic.p99,
      2,
    ),
    ...against('searches a second while prices change', speeds, 3),
    atMost(`searches a second while our cache filled, at ${skus}`, whileFilling),
    atMost(
      `prices not shown a second after their change, of ${shownInTime.length}, at ${skus}`,
      shownInTime.filter((isShown) => !isShown).length,
      0,
    ),
  ];
}
