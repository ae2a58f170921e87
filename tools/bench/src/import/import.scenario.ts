import type { SearchResult } from '@huojia/contracts';
import { SeededRandom } from '@huojia/platform/runtime';
import {
  generateCatalogueFile,
  progress,
  ShopApi,
  waitUntilDrained,
  withScratchShop,
} from '@huojia/testkit/scratch-shop';
import { readMetric, withPeakMemory } from '../resource-usage';
import { atMost, timesFaster, type Scenario } from '../scenario';
import { timeRawBulk } from './raw-bulk';

/** Measures an import from CSV to searchable, against raw bulk indexing of the same documents. */
export const importing: Scenario = {
  defaultSize: 1_000_000,
  run: (size, signal) =>
    withScratchShop({ AUDIT_EVERY_MINUTES: 0 }, signal, async (shop) => {
      const file = await generateCatalogueFile(shop, new SeededRandom('import'), size);
      const api = await ShopApi.signIn(shop);
      await waitUntilDrained(api, signal);

      progress(`Importing ${size} SKUs…`);
      const startedAt = performance.now();
      const peakMegabytes = await withPeakMemory(shop, () => shop.huojia('import', file));
      const seconds = (performance.now() - startedAt) / 1000;
      // The wait makes the count include any writes that binlog capture repeats.
      await waitUntilDrained(api, signal);
      const writes = await readMetric(shop.setting('LIST_URL'), 'huojia_index_writes_total');
      const { total } = await api.requestData<SearchResult>('/api/list', {});

      progress(`That took ${seconds.toFixed(0)} s. Indexing the same documents in raw bulk…`);
      const raw = await timeRawBulk(shop);
      if (total !== size || raw.documents !== size)
        throw new Error(`Of ${size} SKUs, search has ${total} and the copy ${raw.documents}.`);
      return [
        timesFaster('CSV to searchable, against raw bulk (s)', seconds, raw.seconds, 0.2),
        atMost('index writes per SKU', writes / size, 1.1),
        ...[...peakMegabytes].map(([name, megabytes]) =>
          atMost(`peak memory of ${name} (MB)`, megabytes, 600),
        ),
      ];
    }),
};
