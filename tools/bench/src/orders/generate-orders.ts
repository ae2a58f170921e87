import { SeededRandom } from '@huojia/platform/runtime';
import { range, uniq } from 'es-toolkit';
import type { Pool } from 'mysql2/promise';
import { zipfSampler } from '../zipf';

const PRODUCTS = 50_000;
const MAX_ITEMS = 20;
const ORDERS_PER_INSERT = 10_000;
const FIRST_TIME = Date.UTC(2020, 0);
const MS_BETWEEN_ORDERS = 30_000;

/** Writes orders straight to list's tables. Both the products and the orders' sizes follow Zipf's law. */
export class OrderGenerator {
  private count = 0;
  private readonly random = new SeededRandom('orders');
  private readonly pickProduct = zipfSampler(this.random, range(1, PRODUCTS + 1));
  private readonly pickSize = zipfSampler(this.random, range(1, MAX_ITEMS + 1));

  constructor(private readonly pool: Pool) {}

  async growTo(orders: number, signal: AbortSignal): Promise<void> {
    while (this.count < orders) {
      signal.throwIfAborted();
      const rows = range(this.count, Math.min(orders, this.count + ORDERS_PER_INSERT)).map((n) => {
        const spuIds = uniq(range(this.pickSize()).map(this.pickProduct));
        return [`generated-${n}`, FIRST_TIME + n * MS_BETWEEN_ORDERS, spuIds.length, spuIds.join()];
      });
      await this.pool.query('INSERT INTO basket (order_id, time, size, spu_ids) VALUES ?', [rows]);
      this.count += rows.length;
    }
  }
}
