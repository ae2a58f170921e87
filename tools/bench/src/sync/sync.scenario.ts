import { SeededRandom } from '@huojia/platform/runtime';
import {
  importGeneratedCatalogue,
  progress,
  ShopApi,
  waitUntilDrained,
  withScratchShop,
} from '@huojia/testkit/scratch-shop';
import { withCpuTime } from '../cpu-time';
import { atMost, percentile, timesFaster, type Scenario } from '../scenario';
import { EDITS_A_SECOND, measureEditLag } from './edit-lag';
import { timeJobs } from './job-times';

/** Measures the lag from a commit to search under steady edits, and the durations of an audit and a rebuild. */
export const sync: Scenario = {
  defaultSize: 50_000,
  run: (size, signal) =>
    withScratchShop({ AUDIT_EVERY_MINUTES: 0 }, signal, async (shop) => {
      const random = new SeededRandom('sync');
      await importGeneratedCatalogue(shop, random, size);
      const api = await ShopApi.signIn(shop);
      await waitUntilDrained(api, signal);

      progress(`Making ${EDITS_A_SECOND} edits a second…`);
      const { result, cpuTimes } = await withCpuTime(shop, 'during the edits', () =>
        measureEditLag(shop, api, random),
      );
      const { bySql, byApi } = result;
      const lags = [...bySql, ...byApi];
      await waitUntilDrained(api, signal);
      const { audit, rebuild, filling } = await timeJobs(shop, api);
      return [
        atMost('commit to searchable, p50 (ms)', percentile(lags, 50)),
        atMost('commit to searchable, p99 (ms)', percentile(lags, 99), 500),
        atMost('commit to searchable by SQL, p99 (ms)', percentile(bySql, 99)),
        atMost('commit to searchable by API, p99 (ms)', percentile(byApi, 99)),
        timesFaster('audit against rebuild (s)', audit, rebuild, 2),
        timesFaster("audit against a rebuild's filling alone (s)", audit, filling),
        ...cpuTimes,
      ];
    }),
};
