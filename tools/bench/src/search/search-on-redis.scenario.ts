import { withScratchShop } from '@huojia/testkit/scratch-shop';
import { residentMegabytes } from '../resource-usage';
import { atMost, percentile, type Measurement, type Scenario } from '../scenario';
import { CatalogueGenerator, loadTitles } from './catalogue-generator';
import { makeQueries } from './queries';
import { eachOnce, SearchClient } from './search-client';

const QUERIES = 600;

/** Measures search on the Redis engine at three catalogue sizes, to show where it stops being a good choice. */
export const searchOnRedis: Scenario = {
  defaultSize: 100_000,
  run: (size, signal, texts) =>
    withScratchShop(
      { SEARCH_ENGINE: 'redis', SEARCH_CACHE: 'false', AUDIT_EVERY_MINUTES: 0 },
      signal,
      async (shop) => {
        const catalogue = new CatalogueGenerator(loadTitles(texts));
        const list = new SearchClient(shop.setting('LIST_URL'), signal);
        const measurements: Measurement[] = [];
        for (const skus of [size / 10, size / 2, size].map(Math.round)) {
          await catalogue.growTo(skus, shop);
          const queries = makeQueries(await list.sample(), QUERIES);
          const { perSecond } = await list.run(eachOnce(queries));
          const { times } = await list.run(eachOnce(queries), 1);
          measurements.push(
            atMost(`searches a second, at ${skus}`, perSecond),
            ...[50, 99].map((percent) =>
              atMost(`p${percent} in ms for one client, at ${skus}`, percentile(times, percent)),
            ),
            atMost(`MB in list, at ${skus}`, await residentMegabytes(shop, ['list'])),
            atMost(`MB in Redis, at ${skus}`, await residentMegabytes(shop, ['redis'])),
          );
        }
        return measurements;
      },
    ),
};
