import type { SearchResult } from '@huojia/contracts';
import { SeededRandom } from '@huojia/platform/runtime';
import {
  generateCatalogueFile,
  progress,
  ShopApi,
  waitUntilDrained,
  withScratchShop,
  type ScratchShop,
} from '@huojia/testkit/scratch-shop';
import { withCpuTime } from '../cpu-time';
import { readMetric, withPeakMemory } from '../resource-usage';
import { atMost, timesFaster, type Measurement, type Scenario } from '../scenario';
import { loadTitles } from '../search/catalogue-generator';
import { timeRawBulk } from './raw-bulk';
import { measureSearchDuringImport } from './search-during-import';

const ROWS_BESIDE_SEARCHES = 50_000;

/** Measures an import's speed, and then in another shop how much an import slows searches. */
export const importing: Scenario = {
  defaultSize: 1_000_000,
  run: async (size, signal, texts) => [
    ...(await withScratchShop({ AUDIT_EVERY_MINUTES: 0 }, signal, (shop) => measureSpeed(shop, size))),
    ...(await withScratchShop({ AUDIT_EVERY_MINUTES: 0, SEARCH_CACHE: 'false' }, signal, (shop) =>
      measureSearchDuringImport(shop, loadTitles(texts), Math.min(size, ROWS_BESIDE_SEARCHES)),
    )),
  ],
};

/** Measures an import from CSV to searchable, against raw bulk indexing of the same documents. */
async function measureSpeed(shop: ScratchShop, size: number): Promise<Measurement[]> {
  const file = await generateCatalogueFile(shop, new SeededRandom('import'), size);
  const api = await ShopApi.signIn(shop);
  await waitUntilDrained(api, shop.signal);

  progress(`Importing ${size} SKUs…`);
  const startedAt = performance.now();
  const { result: peakMegabytes, cpuTimes } = await withCpuTime(shop, 'during the import', () =>
    withPeakMemory(shop, () => shop.huojia('import', file)),
  );
  const seconds = (performance.now() - startedAt) / 1000;
  // The wait makes the count include any writes that binlog capture repeats.
  await waitUntilDrained(api, shop.signal);
  const writes = await readMetric(shop.setting('LIST_URL'), 'huojia_index_writes_total');
  const { total } = await api.requestData<SearchResult>('/api/list', {});

  progress(`That took ${seconds.toFixed(0)} s. Indexing the same documents in raw bulk…`);
  const raw = await timeRawBulk(shop);
  if (total !== size || raw.documents !== size)
    throw new Error(`Of ${size} SKUs, search has ${total} and the copy ${raw.documents}.`);
  return [
    timesFaster('CSV to searchable, against raw bulk (s)', seconds, raw.seconds, 0.35),
    atMost('index writes per SKU', writes / size, 1.1),
    ...[...peakMegabytes].map(([name, megabytes]) => atMost(`peak memory of ${name} (MB)`, megabytes, 600)),
    ...cpuTimes,
  ];
}
