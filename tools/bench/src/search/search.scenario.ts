import { progress, withScratchShop, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { residentMegabytes } from '../resource-usage';
import { atLeast, atMost, type Measurement, type Scenario } from '../scenario';
import { CatalogueGenerator, loadTitles } from './catalogue-generator';
import type { Speed } from './compare';
import { indexMegabytes, mergeToOneSegment, setEngineCache } from './engine-admin';
import { withExtraList, type ExtraList } from './extra-list';
import { measureLive } from './live/measure-live';
import { measureUncached } from './measure-uncached';
import { groupHalf, makeQueries } from './queries';
import { installMeilisearch } from './rivals/install-meilisearch';
import {
  engineIndicesOf,
  loadRivals,
  RIVAL_NAMES,
  withRivals,
  type Rival,
  type RivalName,
} from './rivals/rivals';
import { SearchClient } from './search-client';
import { ourSystem } from './system';
import { verifyResults } from './verify-results';
import type { Workload } from './workload';

const DISTINCT_QUERIES = 10_000;
const GROWTH = 10;
const MAX_REDIS_SKUS = 100_000;
const SETTINGS = { AUDIT_EVERY_MINUTES: 0 };
const NO_CACHE = { SEARCH_CACHE: 'false' };

export const PARTS = ['uncached', 'live', 'redis'] as const;
type Part = (typeof PARTS)[number];

export interface SearchOptions {
  size?: number;
  only?: Part[];
  rivals?: RivalName[];
  growth?: boolean;
  profile?: boolean;
}

interface Plan {
  sizes: number[];
  parts: readonly Part[];
  titles: readonly string[];
  isProfiled: boolean;
}

interface Measured {
  measurements: Measurement[];
  /** Ours on Elasticsearch with no cache, if that part ran. */
  speed?: Speed;
}

/** Compares our search with gmall's classic design, Searchkit and Meilisearch, on the same goods and machine. */
export function searchWith(readOptions: () => SearchOptions): Scenario {
  return {
    defaultSize: 1_000_000,
    run: async (size, signal, texts) => {
      const { size: givenSize, only, rivals: wanted = RIVAL_NAMES, growth, profile = false } = readOptions();
      const sizes = growth || givenSize === undefined ? [Math.round(size / GROWTH), size] : [size];
      if (only?.includes('redis') && Math.min(...sizes) > MAX_REDIS_SKUS)
        throw new Error(`The Redis engine is measured only up to ${MAX_REDIS_SKUS} SKUs.`);
      const plan = { sizes, parts: only ?? PARTS, titles: loadTitles(texts), isProfiled: profile };

      const { names, program, notes } = chooseRivals(wanted);
      const measurements = await withScratchShop(SETTINGS, signal, (shop) =>
        withRivals(shop, names, program, (rivals) => measureSizes(shop, rivals, plan)),
      );
      return [...notes, ...measurements];
    },
  };
}

function chooseRivals(wanted: readonly RivalName[]): {
  names: readonly RivalName[];
  program?: string;
  notes: Measurement[];
} {
  if (!wanted.includes('meilisearch')) return { names: wanted, notes: [] };
  const installed = installMeilisearch();
  if ('program' in installed) return { names: wanted, program: installed.program, notes: [] };
  const names = wanted.filter((name) => name !== 'meilisearch');
  const note = `Meilisearch is skipped, because ${installed.skippedBecause}`;
  if (names.length === 0) throw new Error(`${note}, and no other rival was named.`);
  progress(`${note}.`);
  return { names, notes: [atLeast(`rivals (${note})`, names.length)] };
}

async function measureSizes(shop: ScratchShop, rivals: readonly Rival[], plan: Plan): Promise<Measurement[]> {
  const catalogue = new CatalogueGenerator(plan.titles);
  const measurements: Measurement[] = [];
  const costs: Record<string, number>[] = [];
  let searches: Pick<Workload, 'sample' | 'queries'> | undefined;
  let importSeconds = 0;
  for (const skus of plan.sizes) {
    importSeconds += await catalogue.growTo(skus, shop);
    // A second shop has the first one's goods only until the live load has changed them.
    const includesRedis = plan.parts.includes('redis') && !searches && skus <= MAX_REDIS_SKUS;
    searches ??= await makeSearches(shop);
    const workload = { shop, rivals, skus, isProfiled: plan.isProfiled, ...searches };

    const { measurements: uncached, speed } = await (includesRedis
      ? measureWithRedis(workload, plan)
      : prepareIndices(workload).then(() => measureWithoutCaches(workload, plan)));
    const megabytesOfIndex = await indexMegabytes(shop);
    measurements.push(...uncached);
    if (plan.parts.includes('live')) {
      await setEngineCache(shop, true);
      measurements.push(...(await measureLive(workload, uncached.length > 0)));
    }
    costs.push({
      'seconds to import': importSeconds,
      ...(speed && { 'ms for 100 uncached searches': 100_000 / speed.perSecond }),
      'MB of index': megabytesOfIndex,
      'MB in list and the engine': await residentMegabytes(shop, ['list', 'search']),
    });
  }
  return [...measurements, ...describeCosts(costs, Math.max(...plan.sizes))];
}

async function makeSearches(shop: ScratchShop): Promise<Pick<Workload, 'sample' | 'queries'>> {
  const sample = await new SearchClient(shop.setting('LIST_URL'), shop.signal).sample();
  return { sample, queries: groupHalf(makeQueries(sample, DISTINCT_QUERIES)) };
}

async function prepareIndices({ shop, rivals, queries }: Workload): Promise<void> {
  progress('Copying the goods to the rivals…');
  await loadRivals(rivals);
  progress('Merging each index to one segment…');
  await mergeToOneSegment(shop, ['goods', ...engineIndicesOf(rivals)]);
  progress('Checking the results…');
  await verifyResults(ourSystem(shop, shop.setting('LIST_URL')).client, rivals, queries);
}

/** The Redis engine gets a shop of its own, with the same goods, which is removed before the live load. */
function measureWithRedis(workload: Workload, plan: Plan): Promise<Measured> {
  const { shop, skus, isProfiled } = workload;
  return withScratchShop({ ...SETTINGS, SEARCH_ENGINE: 'redis' }, shop.signal, async (redisShop) => {
    await Promise.all([
      new CatalogueGenerator(plan.titles).growTo(skus, redisShop),
      prepareIndices(workload),
    ]);
    const { measurements, speed } = await withExtraList(redisShop, NO_CACHE, isProfiled, (redis) =>
      measureWithoutCaches(workload, plan, redis),
    );
    const memory = atMost(`MB in Redis, at ${skus}`, await residentMegabytes(redisShop, ['redis']));
    return { measurements: [...measurements, memory], speed };
  });
}

async function measureWithoutCaches(
  workload: Workload,
  { parts }: Plan,
  redis?: ExtraList,
): Promise<Measured> {
  const timesElasticsearch = parts.includes('uncached');
  if (!timesElasticsearch && !redis) return { measurements: [] };
  await setEngineCache(workload.shop, false);
  return withExtraList(workload.shop, NO_CACHE, workload.isProfiled, (elasticsearch) =>
    measureUncached(workload, { elasticsearch, redis }, timesElasticsearch),
  );
}

/** Lists the costs at the largest size, each with its growth if a tenth of that size was measured too. */
function describeCosts(costs: readonly Record<string, number>[], skus: number): Measurement[] {
  const small = costs.at(-2);
  return Object.entries(costs.at(-1) ?? {}).flatMap(([cost, value]) => [
    atMost(`${cost}, at ${skus}`, value),
    ...(small
      ? [atMost(`growth of that, for ${GROWTH} times the goods`, value / (small[cost] ?? NaN), GROWTH)]
      : []),
  ]);
}
