import type { SemanticStatus } from '@huojia/contracts';
import { SeededRandom } from '@huojia/platform/runtime';
import { Calibration, VectorIndex } from '@huojia/search/embedding';
import {
  ExtraProcess,
  progress,
  waitFor,
  withScratchShop,
  type ScratchShop,
} from '@huojia/testkit/scratch-shop';
import { mean, range } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { readMetric } from '../resource-usage';
import { atMost, percentile, timesFaster, timesMore, type Measurement, type Scenario } from '../scenario';
import { CatalogueGenerator, loadTitles } from './catalogue-generator';
import { compareUncached } from './compare';
import { setEngineCache, waitForMerges } from './engine-admin';
import { makeQueries, type Query } from './queries';
import { eachOnce, SearchClient } from './search-client';

const QUERIES = 600;
const ROUNDS = 3;
const RECOMMENDATIONS = 100;
/** A search with meaning may take this many times as long as one without. */
const MAX_SLOWDOWN = 1.5;
const DIMENSIONS = 384;
const POLL_MS = 5000;

type Side = 'lexical' | 'semantic';

/** Measures what search by meaning costs: embedding the catalogue, memory, and the time of a search. */
export const semantic: Scenario = {
  defaultSize: 100_000,
  run: (size, signal, texts) =>
    withScratchShop({ SEARCH_CACHE: 'false', AUDIT_EVERY_MINUTES: 0 }, signal, async (shop) => {
      await new CatalogueGenerator(loadTitles(texts)).growTo(size, shop);
      await waitForMerges(shop);
      const embedding = await measureEmbedding(shop);
      await setEngineCache(shop, false);
      const lexical = new ExtraProcess(shop, 'list', { LIST_ROLE: 'query', SEMANTIC_SEARCH: 'off' });
      const searching = await lexical.whileRunning((url) =>
        compareSearches({ lexical: url, semantic: shop.setting('LIST_URL') }, signal),
      );
      return [...embedding, ...searching, await measureScan(size), await measureScan(1_000_000)];
    }),
};

async function measureEmbedding(shop: ScratchShop): Promise<Measurement[]> {
  const status = async (): Promise<Omit<SemanticStatus, 'enabled'> | null> =>
    ((await shop.huojia('status')) as { semantic: SemanticStatus | null }).semantic;
  const list = shop.setting('LIST_URL');
  progress('Installing the model…');
  await shop.up('--semantic', 'on');
  await waitFor('the model', shop.signal, async () => (await status()) !== null, POLL_MS);

  progress('Embedding…');
  const countTexts = (): Promise<number> => readMetric(list, 'huojia_embedded_texts_total');
  const first = await status();
  const firstTexts = await countTexts();
  const startedAt = performance.now();
  let peak = 0;
  let last = first;
  while (last?.pending !== 0) {
    if (last?.problem) throw new Error(last.problem);
    await sleep(POLL_MS, undefined, { signal: shop.signal });
    peak = Math.max(peak, await residentMegabytesAt(list));
    last = await status();
  }
  const seconds = (performance.now() - startedAt) / 1000;
  const texts = (await countTexts()) - firstTexts;
  // A restart ends the thread that embedded the goods, as two idle minutes would.
  await shop.huojia('restart', 'list');
  const restartedAt = performance.now();
  await waitFor('the vectors', shop.signal, async () => (await status())?.pending === 0);
  return [
    atMost('SKUs embedded a second', (last.embedded - (first?.embedded ?? 0)) / seconds),
    atMost('distinct texts embedded a second', texts / seconds),
    atMost("list's peak MB while embedding", peak),
    atMost('seconds from a restart until search is semantic again', (performance.now() - restartedAt) / 1000),
  ];
}

async function residentMegabytesAt(url: string): Promise<number> {
  return (await readMetric(url, 'process_resident_memory_bytes')) / 1e6;
}

async function compareSearches(urls: Record<Side, string>, signal: AbortSignal): Promise<Measurement[]> {
  const clients = {
    lexical: new SearchClient(urls.lexical, signal),
    semantic: new SearchClient(urls.semantic, signal),
  };
  const sample = await clients.lexical.sample();
  const queries = makeQueries(sample, QUERIES);
  progress('Searching, with no cache…');
  const speeds = await compareUncached(clients, queries);

  const compareMeans = async (
    run: (side: Side) => Promise<number[]>,
  ): Promise<[semantic: number, lexical: number]> => {
    const means = { lexical: [] as number[], semantic: [] as number[] };
    for (let round = 0; round < ROUNDS; round++)
      for (const side of ['lexical', 'semantic'] as const) means[side].push(mean(await run(side)));
    return [percentile(means.semantic, 50), percentile(means.lexical, 50)];
  };
  const searchTimes = (some: readonly Query[]): Promise<[number, number]> =>
    compareMeans(async (side) => (await clients[side].run(eachOnce(some), 1)).times);
  const usual = await searchTimes(queries);
  const longTail = await searchTimes(queries.filter(({ kind }) => kind === 'long-tail'));
  const similar = await compareMeans(async (side) => {
    const times: number[] = [];
    for (const { id } of sample.slice(0, RECOMMENDATIONS)) {
      const sentAt = performance.now();
      const response = await fetch(`${urls[side]}/api/list/recommendations?skuId=${id}&model=similar`, {
        signal,
      });
      if (!((await response.json()) as { ok: boolean }).ok)
        throw new Error(`SKU ${id} got no recommendations.`);
      times.push(performance.now() - sentAt);
    }
    return times;
  });
  const skipped = await readMetric(urls.semantic, 'huojia_keyword_embeddings_total', 'failed');
  return [
    timesFaster('mean ms of a search, the usual mix, one client', ...usual, 1 / MAX_SLOWDOWN),
    timesFaster('the same for long-tail keywords alone', ...longTail),
    timesMore(
      'searches a second, eight clients',
      speeds.semantic.perSecond,
      speeds.lexical.perSecond,
      1 / MAX_SLOWDOWN,
    ),
    timesFaster('mean ms for similar goods', ...similar),
    timesFaster(
      "list's resident MB",
      await residentMegabytesAt(urls.semantic),
      await residentMegabytesAt(urls.lexical),
    ),
    atMost(
      'keywords that were embedded',
      await readMetric(urls.semantic, 'huojia_keyword_embeddings_total', 'embedded'),
    ),
    // A search that gave up on its vector would flatter the times.
    atMost('keywords that were searched without their vector', skipped, 0),
  ];
}

/** Times the nearest-neighbour search alone, on random vectors, which take as long to compare as real ones. */
async function measureScan(size: number): Promise<Measurement> {
  const random = new SeededRandom('vectors');
  const pool = Int8Array.from(range(size + DIMENSIONS), () => random.int(-127, 127));
  const vectorAt = (index: number): Int8Array => pool.subarray(index, index + DIMENSIONS);
  const calibration = new Calibration([range(400).map(vectorAt)]);
  const index = new VectorIndex(calibration.centre);
  for (let id = 1; id <= size; id++) index.set(id, id, vectorAt(id));
  const times: number[] = [];
  for (const id of range(50)) {
    const startedAt = performance.now();
    await index.findNearest(calibration.toQuery(vectorAt(id)));
    times.push(performance.now() - startedAt);
  }
  return atMost(`ms to find the nearest of ${size} vectors`, percentile(times, 50));
}
