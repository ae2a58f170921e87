import { Cache } from '@huojia/platform/cache';
import { Injectable } from '@nestjs/common';
import type { SaleEntity } from './sale.entity';
import { SalesRepository } from './sales.repository';

const TTL_MS = 500;
const BYTES_PER_SALE = 1000;

/** Caches sales in memory, so that MySQL is read twice a second however many shoppers ask for them. */
@Injectable()
export class SaleCache {
  private readonly cache = new Cache<SaleEntity[]>({
    name: 'sales',
    ttlMs: TTL_MS,
    strategy: 'single-flight',
    memory: { maxBytes: 8_000_000, sizeOf: ({ length }) => length * BYTES_PER_SALE },
    origin: { name: 'mysql', maxConcurrentLoads: 4 },
  });

  constructor(private readonly sales: SalesRepository) {}

  async findById(id: number): Promise<SaleEntity | undefined> {
    return (await this.cache.getOrLoad(String(id), () => this.sales.findByIds([id])))?.[0];
  }

  async listOpen(): Promise<SaleEntity[]> {
    return (await this.cache.getOrLoad('open', () => this.sales.listOpen())) ?? [];
  }

  /** Clears this instance's cache. The other instances see a change when their entries expire. */
  invalidate(): Promise<void> {
    return this.cache.invalidate('all');
  }
}
