import type { SaleWithOrderCounts } from '@huojia/contracts';
import { openSale, waitFor, type ScratchShop, type ShopApi } from '@huojia/testkit/scratch-shop';
import { Redis } from 'ioredis';
import { createPool } from 'mysql2/promise';

const LOCKING_CONNECTIONS = 16;
const LOCKING_MS = 5000;

export async function waitUntilStored(
  api: ShopApi,
  saleId: number,
  orders: number,
  signal: AbortSignal,
): Promise<void> {
  await waitFor('the orders to be stored', signal, async () => {
    const sales = await api.requestData<SaleWithOrderCounts[]>('/admin/activity/sales');
    return sales.some(({ id, stock, remaining }) => id === saleId && stock - remaining >= orders);
  });
}

/**
 * Returns the orders per second that reach MySQL from the sale's Redis stream, which it fills as the stock reservation
 * would.
 */
export async function storeThroughQueue(shop: ScratchShop, api: ShopApi, orders: number): Promise<number> {
  const saleId = await openSale(api, orders);
  const redis = new Redis(shop.setting('REDIS_URL'));
  try {
    const epoch = await redis.hget(`{sale:${saleId}}:gate`, 'epoch');
    const adding = redis.multi();
    for (let n = 1; n <= orders; n++)
      adding.xadd(`{sale:${saleId}}:intents`, '*', `${String(epoch)}-${n}`, `shopper-${n}`);
    await adding.hset(`{sale:${saleId}}:gate`, 'remaining', 0).exec();
    const startedAt = performance.now();
    await waitUntilStored(api, saleId, orders, shop.signal);
    return orders / ((performance.now() - startedAt) / 1000);
  } finally {
    redis.disconnect();
  }
}

/**
 * Returns the orders per second of the baseline, which locks the sale's row, takes a unit and inserts the order in one
 * transaction. It uses the same tables, with no HTTP or broker.
 */
export async function storeByLocking(shop: ScratchShop, api: ShopApi): Promise<number> {
  const saleId = await openSale(api, 1_000_000);
  const pool = createPool({ uri: shop.setting('ACTIVITY_MYSQL_URL'), connectionLimit: LOCKING_CONNECTIONS });
  const startedAt = performance.now();
  let stored = 0;
  const storeSequentially = async (): Promise<void> => {
    const connection = await pool.getConnection();
    while (performance.now() - startedAt < LOCKING_MS) {
      const n = stored++;
      await connection.query('BEGIN');
      await connection.query('SELECT remaining FROM sale WHERE id = ? FOR UPDATE', [saleId]);
      await connection.query(
        'UPDATE sale SET remaining = remaining - 1, version = version + 1 WHERE id = ?',
        [saleId],
      );
      await connection.query(
        "INSERT INTO sale_order (order_id, sale_id, shopper_id, price, state, pay_by) VALUES (?, ?, ?, 9.9, 'placed', '2099-01-01')",
        [`${saleId}-0-${n}`, saleId, `shopper-${n}`],
      );
      await connection.query('COMMIT');
    }
  };
  await Promise.all(Array.from({ length: LOCKING_CONNECTIONS }, storeSequentially)).finally(() => pool.end());
  return stored / ((performance.now() - startedAt) / 1000);
}
