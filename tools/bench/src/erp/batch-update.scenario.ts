import type { BatchOutcome } from '@huojia/contracts';
import { SeededRandom } from '@huojia/platform/runtime';
import {
  importGeneratedCatalogue,
  progress,
  ShopApi,
  waitUntilDrained,
  withScratchShop,
} from '@huojia/testkit/scratch-shop';
import { chunk, median } from 'es-toolkit';
import { createConnection, type Connection } from 'mysql2/promise';
import { randomUUID } from 'node:crypto';
import { timesMore, type Measurement, type Scenario } from '../scenario';

const BATCH_SIZE = 1000;
const ROUNDS = 3;
const TARGET_RATE = 5000;
const TARGET_RATIO = 1 / 3;

interface Item {
  id: number;
  skuCode: string;
  price: number;
  stock: number;
}

/**
 * Measures how fast one ERP can push a new price and stock for every SKU. The baseline writes the same values by
 * primary key to a copy of the table that nothing watches, so it has the machine to itself, while ours shares it with
 * the indexing of its own changes.
 */
export const batchUpdate: Scenario = {
  defaultSize: 100_000,
  run: (size, signal) =>
    withScratchShop({ AUDIT_EVERY_MINUTES: 0 }, signal, async (shop) => {
      await importGeneratedCatalogue(shop, new SeededRandom('batch-update'), size);
      const api = await ShopApi.signIn(shop);
      const connection = await createConnection(shop.setting('PRODUCT_MYSQL_URL'));
      try {
        await connection.query('CREATE TABLE plain_skus LIKE sku_info');
        await connection.query('INSERT INTO plain_skus SELECT * FROM sku_info');
        const [rows] = await connection.query(
          'SELECT id, sku_code AS skuCode, price + 0E0 AS price FROM sku_info ORDER BY id',
        );
        const rates = { ours: [] as number[], plain: [] as number[] };
        for (let round = 1; round <= ROUNDS; round++) {
          progress(`Updating ${size} SKUs, round ${round} of ${ROUNDS}…`);
          const items = (rows as Omit<Item, 'stock'>[]).map((sku, index) => ({
            ...sku,
            price: Number((sku.price + round / 100).toFixed(2)),
            stock: (index % 500) + round,
          }));
          await waitUntilDrained(api, signal);
          rates.plain.push(await rateOf(items, (batch) => updatePlainly(connection, batch)));
          rates.ours.push(await rateOf(items, (batch) => updateThroughApi(api, batch)));
        }
        return [judge(median(rates.ours), median(rates.plain))];
      } finally {
        await connection.end();
      }
    }),
};

function judge(ours: number, plain: number): Measurement {
  const measure = `SKUs a second against plain batched SQL (${TARGET_RATE} a second also meets the target)`;
  const measurement = timesMore(measure, ours, plain, TARGET_RATIO);
  return { ...measurement, met: measurement.met === true || ours >= TARGET_RATE };
}

async function rateOf(items: readonly Item[], update: (batch: Item[]) => Promise<void>): Promise<number> {
  const start = performance.now();
  for (const batch of chunk(items, BATCH_SIZE)) await update(batch);
  return items.length / ((performance.now() - start) / 1000);
}

async function updateThroughApi(api: ShopApi, batch: readonly Item[]): Promise<void> {
  const items = batch.map(({ skuCode, price, stock }) => ({ skuCode, price, stock }));
  const { updated } = await api.requestData<BatchOutcome>(
    '/admin/product/batchUpdate',
    { items },
    { 'idempotency-key': randomUUID() },
  );
  if (updated !== batch.length) throw new Error(`A batch updated ${updated} of ${batch.length} SKUs.`);
}

/** A join with the new values is the fastest way to give each row its own. */
async function updatePlainly(connection: Connection, batch: readonly Item[]): Promise<void> {
  await connection.query(
    `UPDATE JSON_TABLE(?, '$[*]' COLUMNS (id BIGINT PATH '$[0]', price DECIMAL(12, 2) PATH '$[1]', stock INT PATH '$[2]')) given
     STRAIGHT_JOIN plain_skus k ON k.id = given.id SET k.price = given.price, k.stock = given.stock`,
    [JSON.stringify(batch.map(({ id, price, stock }) => [id, price, stock]))],
  );
}
