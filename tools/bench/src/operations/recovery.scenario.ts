import type { SearchResult } from '@huojia/contracts';
import { SeededRandom } from '@huojia/platform/runtime';
import {
  importGeneratedCatalogue,
  openSale,
  progress,
  ShopApi,
  shopperTokenSigner,
  waitFor,
  waitUntilDrained,
  withScratchShop,
  type ScratchShop,
} from '@huojia/testkit/scratch-shop';
import { recordedPids } from '../resource-usage';
import { atMost, type Measurement, type Scenario } from '../scenario';

const SKU_ID = 1;
/** This is above the price of every generated SKU. */
const FIRST_PRICE = 20_000;

/** Kills each process in turn, and measures how long the shop takes to do everything again with no command. */
export const recovery: Scenario = {
  defaultSize: 100_000,
  run: (size, signal) =>
    withScratchShop({ AUDIT_EVERY_MINUTES: 0 }, signal, async (shop) => {
      await importGeneratedCatalogue(shop, new SeededRandom('recovery'), size);
      const api = await ShopApi.signIn(shop);
      const saleId = await openSale(api, 1000);
      const measurements: Measurement[] = [];
      for (const [round, { name, pid }] of shop.processes.entries()) {
        await waitUntilDrained(api, signal);
        progress(`Killing ${name}…`);
        if (pid === null) throw new Error(`${name} is not running.`);
        const killedAt = performance.now();
        process.kill(pid, 'SIGKILL');
        await waitUntilServing(shop, api, { saleId, round, name, pid });
        const seconds = (performance.now() - killedAt) / 1000;
        measurements.push(
          atMost(`serving again after ${name} is killed (s)`, seconds, name === 'search' ? 60 : 30),
        );
      }
      // The command fails on any drift.
      await shop.huojia('audit');
      return measurements;
    }),
};

/** Waits until the process is back, a new price has reached search and the item page, and a new order is placed. */
async function waitUntilServing(
  shop: ScratchShop,
  api: ShopApi,
  { saleId, round, name, pid }: { saleId: number; round: number; name: string; pid: number },
): Promise<void> {
  const price = FIRST_PRICE + round;
  const token = shopperTokenSigner(shop)(`shopper-${round}`);
  const url = shop.setting('HUOJIA_URL');
  const codeOf = async (path: string, body?: object): Promise<number> => (await api.request(path, body)).code;
  const steps: Record<string, () => Promise<boolean>> = {
    // The workers of a killed nginx go on serving for a moment.
    'a new process': async () => ![pid, undefined].includes((await recordedPids(shop)).get(name)),
    readiness: async () => (await codeOf('/health/ready')) === 200,
    'a save': async () => (await codeOf('/admin/product/updateSkuInfo', { id: SKU_ID, price })) === 200,
    search: async () =>
      (await api.request<SearchResult | null>('/api/list', { priceMin: price })).data?.total === 1,
    'the item page': async () =>
      (await api.request<{ price: number } | null>(`/api/item/${SKU_ID}`)).data?.price === price,
    'the feed': async () => (await api.requestAsShopper(token, `${url}/api/user/auth/feed`)).code === 200,
    'an order': async () => {
      await api.requestAsShopper(token, `${url}/api/activity/auth/sales/${saleId}/buy`, 'POST', {});
      const { data } = await api.request<{ orders: number } | null>(`/admin/activity/sales/${saleId}`);
      return data?.orders === round + 1;
    },
  };
  for (const [what, isDone] of Object.entries(steps)) await waitFor(what, shop.signal, isDone, 250);
}
