import { progress, withScratchShop } from '@huojia/testkit/scratch-shop';
import type { Scenario } from '../scenario';
import { CatalogueGenerator, loadTitles } from './catalogue-generator';
import { setEngineCache, waitForMerges } from './engine-admin';
import { measureUnderstanding } from './measure-understanding';
import { makeQueries } from './queries';
import { SearchClient } from './search-client';

/** Three in five of these have a keyword. */
const QUERIES = 1000;

/** Measures query understanding's share of an uncached search, on the search scenario's goods. */
export const understanding: Scenario = {
  defaultSize: 100_000,
  run: (size, signal, texts) =>
    withScratchShop({ SEARCH_CACHE: 'false', AUDIT_EVERY_MINUTES: 0 }, signal, async (shop) => {
      await new CatalogueGenerator(loadTitles(texts)).growTo(size, shop);
      await waitForMerges(shop);
      await setEngineCache(shop, false);
      progress('Searching, with no cache…');
      const list = new SearchClient(shop.setting('LIST_URL'), signal);
      return measureUnderstanding(list, makeQueries(await list.sample(), QUERIES), size);
    }),
};
