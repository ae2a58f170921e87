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
import { checkOrders, type OrderCheck } from './check-orders';
import { checkStock } from './check-stock';
import { Crowd } from './crowd';

/**
 * Each fault happens during a wave of shoppers. Every wave but the last buys only this share of the units, so that no
 * fault comes after the sale has sold out.
 */
const WAVE_SHARE = 0.12;
const WAVE_MS = 600;
const DOWN_MS = 500;
const MAX_PROBLEMS_SHOWN = 10;

export interface SaleOptions {
  seed: number;
  units: number;
  shoppers: number;
}

export type SaleSummary = SaleOptions &
  OrderCheck &
  Crowd['counts'] & { faults: string[]; sawPlaced: number };

/**
 * Runs a flash sale on two instances of the activity service while injecting faults, and then checks its orders and
 * stock.
 */
export async function runSale(
  shop: ScratchShop,
  { seed, units, shoppers }: SaleOptions,
): Promise<SaleSummary> {
  const random = new SeededRandom(`sale ${seed}`);
  const api = await ShopApi.signIn(shop);
  const second = new ExtraProcess(shop, 'activity');
  return second.whileRunning(async (secondUrl) => {
    const id = await openSale(api, units);
    // The crowd bypasses the gateway, which would rate-limit it as one address.
    const crowd = new Crowd(
      api,
      { id, urls: [shop.setting('ACTIVITY_URL'), secondUrl], signToken: shopperTokenSigner(shop) },
      random,
      shop.signal,
    );
    const kill = (target: 'activity' | 'rabbitmq' | 'redis' | 'mysql') => async (): Promise<void> => {
      await withFault(shop, { action: 'kill', target }, () => sleep(DOWN_MS));
      await shop.up();
    };
    const injectors: Record<string, () => Promise<void>> = {
      ...Object.fromEntries(
        (['activity', 'rabbitmq', 'redis', 'mysql'] as const).map((target) => [
          `kill ${target}`,
          kill(target),
        ]),
      ),
      'kill the second activity': () => second.stop().then(() => second.start()),
      'empty redis': () => emptyRedis(shop),
    };

    const names = Object.keys(injectors);
    const faults = [...random.sample(names, names.length), 'kill redis'];
    const waveSize = Math.floor(units * WAVE_SHARE);
    for (const [index, fault] of faults.entries()) {
      const count = index < names.length ? waveSize : shoppers - names.length * waveSize;
      progress(
        `Sale, ${index + 1}/${faults.length}: ${fault}, as ${count} shoppers arrive (${crowd.placedOrderIdByShopper.size} have orders)`,
      );
      const injection = sleep(random.int(WAVE_MS / 4, WAVE_MS)).then(() => injectors[fault]?.());
      await Promise.all([crowd.runWave(count, WAVE_MS), injection]);
    }

    const { problems, ...checked } = await checkOrders(shop, id, units, crowd.placedOrderIdByShopper);
    return {
      seed,
      units,
      shoppers,
      faults,
      ...crowd.counts,
      sawPlaced: crowd.placedOrderIdByShopper.size,
      ...checked,
      problems: [...problems, ...crowd.problems, ...(await checkStock(api, id))],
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
    `Retried requests: ${sale.retried}. Orders that ended as failed: ${sale.failedOrders}`,
    `Live orders: ${sale.liveOrders}, of ${sale.buyers} shoppers. Shoppers who saw "placed": ${sale.sawPlaced}`,
    `Problems: ${sale.problems.length}`,
    ...sale.problems.slice(0, MAX_PROBLEMS_SHOWN).map((problem) => `  ${problem}`),
  ].join('\n');
}
