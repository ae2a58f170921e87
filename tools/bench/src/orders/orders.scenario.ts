import { progress, ShopApi, withScratchShop, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { createPool, type Pool } from 'mysql2/promise';
import { residentMegabytes } from '../resource-usage';
import { atMost, timesFaster, type Measurement, type Scenario } from '../scenario';
import { OrderGenerator } from './generate-orders';
import { createLearningKey, learn } from './learn';
import { scoreBaskets } from './score-baskets';

const GROWTH = 10;
const SAMPLE_MS = 20;

interface Cost {
  seconds: number;
  megabytesBefore: number;
  peakMegabytes: number;
}

/**
 * Measures learning from a tenth of the size's orders and from all of them, and scores bought together on real orders.
 * @param basketsFolder returns the folder of the real orders, if there is one
 */
export const ordersWith = (basketsFolder: () => string | undefined): Scenario => ({
  defaultSize: 1_000_000,
  async run(size, signal) {
    const settings = { SEARCH_ENGINE: 'redis', AUDIT_EVERY_MINUTES: 0 };
    const folder = basketsFolder();
    const scores = folder
      ? await withScratchShop(settings, signal, async (shop) =>
          scoreBaskets(shop, await ShopApi.signIn(shop), folder),
        )
      : [];
    // A shop of its own, so that list's memory holds nothing from the scoring.
    return [...scores, ...(await withScratchShop(settings, signal, (shop) => measureGrowth(shop, size)))];
  },
});

async function measureGrowth(shop: ScratchShop, size: number): Promise<Measurement[]> {
  const key = await createLearningKey(await ShopApi.signIn(shop));
  const pool = createPool(shop.setting('LIST_MYSQL_URL'));
  const generator = new OrderGenerator(pool);
  const measureAt = async (orders: number): Promise<Cost> => {
    progress(`Learning from ${orders} orders…`);
    await generator.growTo(orders, shop.signal);
    return measureLearning(shop, key, pool);
  };
  try {
    const fewer = Math.round(size / GROWTH);
    const small = await measureAt(fewer);
    const large = await measureAt(size);
    const against = `at ${size} orders, against ${GROWTH} times that at ${fewer}`;
    return [
      atMost(`seconds to learn, at ${fewer} orders`, small.seconds),
      timesFaster(`seconds to learn, ${against}`, large.seconds, GROWTH * small.seconds, 1),
      atMost('MB in list before learning', small.megabytesBefore),
      atMost(`peak MB in list, at ${fewer} orders`, small.peakMegabytes),
      timesFaster(`peak MB in list, ${against}`, large.peakMegabytes, GROWTH * small.peakMegabytes, 1),
    ];
  } finally {
    await pool.end();
  }
}

async function measureLearning(shop: ScratchShop, key: string, pool: Pool): Promise<Cost> {
  // Every list is written at both sizes. list learns only once it sees that orders have come.
  await pool.query('TRUNCATE bought_together');
  await pool.query('UPDATE bought_together_state SET stored_baskets = (SELECT COUNT(*) FROM basket)');
  const megabytesBefore = await residentMegabytes(shop, ['list']);
  let peakMegabytes = megabytesBefore;
  const sample = async (): Promise<void> => {
    const megabytes = await residentMegabytes(shop, ['list']);
    peakMegabytes = Math.max(peakMegabytes, megabytes);
  };
  const sampling = setInterval(() => void sample(), SAMPLE_MS);
  const startedAt = performance.now();
  await learn(shop, key).finally(() => clearInterval(sampling));
  return { seconds: (performance.now() - startedAt) / 1000, megabytesBefore, peakMegabytes };
}
