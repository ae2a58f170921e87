import { progress, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, percentile, type Measurement } from '../scenario';
import { CatalogueGenerator } from '../search/catalogue-generator';
import { setEngineCache, waitForMerges } from '../search/engine-admin';
import { makeQueries, type Query } from '../search/queries';
import { eachOnce, SearchClient } from '../search/search-client';

const QUERIES = 1000;
const WARM_UP_ROUNDS = 5;
const SEARCHES_A_SECOND = 20;
const QUIET_MS = 10_000;

/**
 * Times uncached searches in a quiet shop of `rows` SKUs, and then while as many new ones are imported. The shop must
 * be empty, and have its result cache off.
 */
export async function measureSearchDuringImport(
  shop: ScratchShop,
  titles: readonly string[],
  rows: number,
): Promise<Measurement[]> {
  const catalogue = new CatalogueGenerator(titles);
  const secondsAlone = await catalogue.growTo(rows, shop);
  await setEngineCache(shop, false);
  const client = new SearchClient(shop.setting('LIST_URL'), shop.signal);
  const queries = makeQueries(await client.sample(), QUERIES);

  progress('Searching the quiet shop…');
  for (let round = 0; round < WARM_UP_ROUNDS; round++) await client.run(eachOnce(queries));
  await waitForMerges(shop);
  const quiet = await timeSearchesDuring(sleep(QUIET_MS), client, queries);

  let busy: number[] = [];
  const secondsBeside = await catalogue.growTo(2 * rows, {
    home: shop.home,
    huojia: async (...args) => {
      busy = await timeSearchesDuring(shop.huojia(...args), client, queries);
    },
  });
  const slowdown = percentile(busy, 50) / percentile(quiet, 50);
  return [
    ...[50, 95].flatMap((percent) => [
      atMost(`a search in the quiet shop, p${percent} (ms)`, percentile(quiet, percent)),
      atMost(`a search during the import, p${percent} (ms)`, percentile(busy, percent)),
    ]),
    atMost("median search time during the import, against the quiet shop's", slowdown, 2),
    atMost(`importing ${rows} rows with no searches (s)`, secondsAlone),
    atMost(`importing ${rows} more beside the searches (s)`, secondsBeside),
  ];
}

/**
 * The schedule is fixed in advance, and no search waits for another. Otherwise a slow spell would hold back the searches
 * that it should have slowed (coordinated omission).
 */
async function timeSearchesDuring(
  work: Promise<unknown>,
  client: SearchClient,
  queries: readonly Query[],
): Promise<number[]> {
  const ended = work.then(
    () => true,
    () => true,
  );
  const searches: Promise<number[]>[] = [];
  const startedAt = performance.now();
  const untilNext = (): number =>
    startedAt + (searches.length * 1000) / SEARCHES_A_SECOND - performance.now();
  do {
    const position = searches.length % queries.length;
    const search = client.run(eachOnce(queries.slice(position, position + 1)), 1).then(({ times }) => times);
    // A failure is thrown at the end. Until then it must not count as an unhandled rejection.
    search.catch(() => undefined);
    searches.push(search);
  } while (!(await Promise.race([ended, sleep(Math.max(0, untilNext()), false)])));
  await work;
  return (await Promise.all(searches)).flat();
}
