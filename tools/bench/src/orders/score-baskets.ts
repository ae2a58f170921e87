import { MAX_ORDERS_PER_REQUEST, type OrdersOutcome, type Recommendations } from '@huojia/contracts';
import { progress, type ScratchShop, type ShopApi } from '@huojia/testkit/scratch-shop';
import { chunk, countBy, meanBy, uniq } from 'es-toolkit';
import { createConnection } from 'mysql2/promise';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { atMost, type Measurement } from '../scenario';
import { createLearningKey, learn } from './learn';

const LEARNED_SHARE = 0.8;
const SHOWN = 10;
const MAX_SCORED_SIZE = 30;
const TARGET = 0.18;

interface Order {
  orderId: string;
  time?: string;
  skus: string[];
}

type Recommender = (skuCode: string) => readonly string[];

/** Loads the first 80% of a folder's orders, which are in time order, and scores the API's recommendations on the rest. */
export async function scoreBaskets(shop: ScratchShop, api: ShopApi, folder: string): Promise<Measurement[]> {
  const lines = (await readFile(join(folder, 'orders.jsonl'), 'utf8')).trim().split('\n');
  const orders = lines.map((line) => JSON.parse(line) as Order);
  const learned = orders.slice(0, Math.floor(orders.length * LEARNED_SHARE));
  const scored = orders
    .slice(learned.length)
    .map(({ skus }) => uniq(skus))
    .filter((skus) => skus.length >= 2 && skus.length <= MAX_SCORED_SIZE);

  progress(`Importing the goods and ${learned.length} orders…`);
  await shop.huojia('import', resolve(folder, 'products.csv'));
  const startedAt = performance.now();
  await report(api, learned);
  const ordersPerSecond = (1000 * learned.length) / (performance.now() - startedAt);
  await learn(shop, await createLearningKey(api));

  progress('Asking for recommendations…');
  const recommended = await fetchRecommendations(shop, api, uniq(scored.flat()));
  const ours = score(scored, (skuCode) => recommended.get(skuCode) ?? []);
  const baseline = score(scored, bestSellersOf(learned));
  return [
    {
      measure: 'score of bought together, against best sellers (the target is for the score)',
      ours: Number(ours.toFixed(4)),
      baseline: Number(baseline.toFixed(4)),
      ratio: Number((ours / baseline).toPrecision(3)),
      target: TARGET,
      met: ours >= TARGET,
    },
    atMost('past orders loaded a second', ordersPerSecond),
  ];
}

async function report(api: ShopApi, orders: readonly Order[]): Promise<void> {
  for (const batch of chunk(orders, MAX_ORDERS_PER_REQUEST)) {
    const { skipped } = await api.requestData<OrdersOutcome>('/admin/list/orders', {
      orders: batch.map(({ orderId, time, skus }) => ({
        orderId,
        time,
        items: skus.map((skuCode) => ({ skuCode })),
      })),
    });
    if (skipped[0]) throw new Error(`Order ${skipped[0].orderId} names a SKU that products.csv lacks.`);
  }
}

async function fetchRecommendations(
  shop: ScratchShop,
  api: ShopApi,
  skuCodes: readonly string[],
): Promise<Map<string, string[]>> {
  const connection = await createConnection(shop.setting('PRODUCT_MYSQL_URL'));
  const [rows] = await connection
    .query('SELECT id, sku_code AS skuCode FROM sku_info WHERE is_sale = 1 AND sku_code IN (?)', [skuCodes])
    .finally(() => connection.end());
  const recommended = new Map<string, string[]>();
  for (const { id, skuCode } of rows as { id: number; skuCode: string }[]) {
    const { goodsList } = await api.requestData<Recommendations>(
      `/api/list/recommendations?skuId=${id}&model=bought-together&size=${SHOWN}`,
    );
    recommended.set(
      skuCode,
      goodsList.flatMap((goods) => goods.skuCode ?? []),
    );
  }
  return recommended;
}

function bestSellersOf(orders: readonly Order[]): Recommender {
  const counts = countBy(
    orders.flatMap(({ skus }) => uniq(skus)),
    (skuCode) => skuCode,
  );
  const best = Object.entries(counts)
    .sort(([, one], [, other]) => other - one)
    .slice(0, SHOWN + 1)
    .map(([skuCode]) => skuCode);
  return (skuCode) => best.filter((other) => other !== skuCode).slice(0, SHOWN);
}

/** The share of a product's recommendations that are in its order too, of as many as could be, averaged by order. */
function score(orders: readonly string[][], recommend: Recommender): number {
  return meanBy(orders, (skus) =>
    meanBy(skus, (skuCode) => {
      const hits = recommend(skuCode).filter((other) => skus.includes(other));
      return hits.length / Math.min(SHOWN, skus.length - 1);
    }),
  );
}
