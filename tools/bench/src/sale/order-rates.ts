import type { SaleWithOrderCounts } from '@huojia/contracts';
import { openSale, waitFor, type ScratchShop, type ShopApi } from '@huojia/testkit/scratch-shop';
import { Redis } from 'ioredis';
import { createPool } from 'mysql2/promise';

const LOCKING_CONNECTIONS = 16;
const LOCKING_MS = 5000;

export async function untilStored(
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

/** Orders a second from the gate's stream, where accepted attempts are put as the gate puts them, into MySQL. */
export async function storeThroughQueue(shop: ScratchShop, api: ShopApi, orders: number): Promise<number> {
  const saleId = await openSale(api, orders);
  const redis = new Redis(shop.setting('REDIS_URL'));
  try {
    const epoch = await redis.hget(`{sale:${saleId}}:gate`, 'epoch');
    const adding = redis.multi();
    for (let n = 1; n <= orders; n++)
      adding.xadd(`{sale:${saleId}}:intents`, '*', `${String(epoch)}-${n}`, `shopper-${n}`);
    await adding.hset(`{sale:${saleId}}:gate`, 'remaining', 0).exec();
    const began = performance.now();
    await untilStored(api, saleId, orders, shop.signal);
    return orders / ((performance.now() - began) / 1000);
  } finally {
    redis.disconnect();
  }
}

/** The usual way, on the same tables, with no HTTP or broker on its way: lock the sale, take a unit, write the order. */
export async function storeByLocking(shop: ScratchShop, api: ShopApi): Promise<number> {
  const saleId = await openSale(api, 1_000_000);
  const pool = createPool({ uri: shop.setting('ACTIVITY_MYSQL_URL'), connectionLimit: LOCKING_CONNECTIONS });
  const began = performance.now();
  let stored = 0;
  const storeInTurn = async (): Promise<void> => {
    const connection = await pool.getConnection();
    while (performance.now() - began < LOCKING_MS) {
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
  await Promise.all(Array.from({ length: LOCKING_CONNECTIONS }, storeInTurn)).finally(() => pool.end());
  return stored / ((performance.now() - began) / 1000);
}
