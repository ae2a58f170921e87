import { SeededRandom } from '@huojia/platform/runtime';
import {
  ExtraProcess,
  openSale,
  progress,
  ShopApi,
  shopperTokenSigner,
  type ScratchShop,
} from '@huojia/testkit/scratch-shop';
import { Redis } from 'ioredis';
import { setTimeout as sleep } from 'node:timers/promises';
import { withFault } from '../faults/with-fault';
import { checkOrders, type Checked } from './check-orders';
import { checkStock } from './check-stock';
import { Crowd } from './crowd';

/** Each fault but the last meets a wave that takes this share of the units, so that all fall in the midst of the sale. */
const WAVE_SHARE = 0.12;
const WAVE_MS = 600;
const DOWN_MS = 500;
const EXAMPLES_SHOWN = 10;

export interface SaleOptions {
  seed: number;
  units: number;
  shoppers: number;
}

export type SaleSummary = SaleOptions & Checked & Crowd['counts'] & { faults: string[]; sawPlaced: number };

export async function runSale(
  shop: ScratchShop,
  { seed, units, shoppers }: SaleOptions,
): Promise<SaleSummary> {
  const random = new SeededRandom(`sale ${seed}`);
  const api = await ShopApi.signIn(shop);
  const second = new ExtraProcess(shop, 'activity');
  return second.whileRunning(async (secondUrl) => {
    const id = await openSale(api, units);
    // Not through the gateway, to which the whole crowd would be one address.
    const crowd = new Crowd(
      api,
      { id, urls: [shop.setting('ACTIVITY_URL'), secondUrl], tokenOf: shopperTokenSigner(shop) },
      random,
      shop.signal,
    );
    const kill = (target: 'activity' | 'rabbitmq' | 'redis' | 'mysql') => async (): Promise<void> => {
      await withFault(shop, { action: 'kill', target }, () => sleep(DOWN_MS));
      await shop.up();
    };
    const strikes: Record<string, () => Promise<void>> = {
      ...Object.fromEntries(
        (['activity', 'rabbitmq', 'redis', 'mysql'] as const).map((target) => [
          `kill ${target}`,
          kill(target),
        ]),
      ),
      'kill the second activity': () => second.stop().then(() => second.start()),
      'empty redis': () => emptyRedis(shop),
    };

    const names = Object.keys(strikes);
    const faults = [...random.sample(names, names.length), 'kill redis'];
    const wave = Math.floor(units * WAVE_SHARE);
    for (const [turn, fault] of faults.entries()) {
      const count = turn < names.length ? wave : shoppers - names.length * wave;
      progress(
        `Sale, ${turn + 1}/${faults.length}: ${fault}, as ${count} shoppers arrive (${crowd.promised.size} have orders)`,
      );
      const strike = sleep(random.int(WAVE_MS / 4, WAVE_MS)).then(() => strikes[fault]?.());
      await Promise.all([crowd.admit(count, WAVE_MS), strike]);
    }

    const { problems, ...checked } = await checkOrders(shop, id, units, crowd.promised);
    return {
      seed,
      units,
      shoppers,
      faults,
      ...crowd.counts,
      sawPlaced: crowd.promised.size,
      ...checked,
      problems: [...problems, ...crowd.surprises, ...(await checkStock(api, id))],
    };
  });
}

async function emptyRedis(shop: ScratchShop): Promise<void> {
  const redis = new Redis(shop.setting('REDIS_URL'));
  await redis.flushall().finally(() => redis.disconnect());
}

export function describeSale(sale: SaleSummary): string {
  return [
    `Sale, seed ${sale.seed}: ${sale.units} units, ${sale.shoppers} shoppers, ${sale.clicks} clicks.`,
    `Faults: ${sale.faults.join(', ')}`,
    `Calls to be tried again: ${sale.retried}. Orders that ended as failed: ${sale.failedOrders}`,
    `Live orders: ${sale.liveOrders}, of ${sale.buyers} shoppers. Shoppers who saw "placed": ${sale.sawPlaced}`,
    `Problems: ${sale.problems.length}`,
    ...sale.problems.slice(0, EXAMPLES_SHOWN).map((problem) => `  ${problem}`),
  ].join('\n');
}
