import type { Sale, SaleWithOrderCounts } from '@huojia/contracts';
import { Cache } from '@huojia/platform/cache';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { readSale, readSales, toSale, type StoredSale } from './stored-sale';

const LIFETIME_MS = 500;
const MAX_LISTED = 200;
const BYTES_PER_SALE = 1000;

/** What shoppers ask for is read from MySQL twice a second, however many they are. */
@Injectable()
export class SaleReads {
  private readonly cache = new Cache<StoredSale[]>({
    name: 'sales',
    ttlMs: LIFETIME_MS,
    strategy: 'single-flight',
    memory: { maxBytes: 8_000_000, sizeOf: ({ length }) => length * BYTES_PER_SALE },
    origin: { name: 'mysql', maxConcurrentLoads: 4 },
  });

  constructor(private readonly database: Database) {}

  async recent(id: number): Promise<StoredSale | undefined> {
    return (
      await this.cache.getOrLoad(String(id), () => readSales(this.database, 'WHERE id = ?', [id]))
    )?.[0];
  }

  /** Those that have not ended and whose SKU is on the shelf, the earliest first. */
  async open(): Promise<Sale[]> {
    const load = (): Promise<StoredSale[]> =>
      readSales(
        this.database,
        'WHERE end_time > ? AND NOT is_stopped AND NOT is_withdrawn ORDER BY start_time, id LIMIT ?',
        [new Date(), MAX_LISTED],
      );
    return (await this.cache.getOrLoad('open', load))?.map(toSale) ?? [];
  }

  forget(): Promise<void> {
    return this.cache.invalidate('all');
  }

  async newest(before = Number.MAX_SAFE_INTEGER): Promise<Sale[]> {
    return (
      await readSales(this.database, 'WHERE id < ? ORDER BY id DESC LIMIT ?', [before, MAX_LISTED])
    ).map(toSale);
  }

  watched(id: number): Promise<SaleWithOrderCounts | undefined> {
    return this.database.snapshot(async (sql) => {
      const sale = await readSale(sql, id);
      const counts = await sql.first<{ orders: number; paid: number }>(
        "SELECT COUNT(*) AS orders, COUNT(IF(state = 'paid', 1, NULL)) AS paid FROM sale_order WHERE sale_id = ? AND is_live = 1",
        [id],
      );
      return sale && counts && { ...toSale(sale), ...counts };
    });
  }
}
