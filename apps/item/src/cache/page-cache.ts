import { MAX_BATCH_SKUS } from '@huojia/contracts';
import { Cache, ExistenceCheck } from '@huojia/platform/cache';
import { ProductClient } from '@huojia/platform/clients';
import { RedisCacheStore, RedisConnection } from '@huojia/platform/redis';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { Settings } from '../settings';
import { BrokerWatch } from './broker-watch';
import { SkuFilter } from './sku-filter';

/** A load is six calls at once, and product has 16 connections to MySQL. */
const MAX_LOADS = 10;

/** Whole answers as JSON, by SKU id. */
@Injectable()
export class PageCache extends Cache<string> {
  constructor(
    redis: RedisConnection,
    product: ProductClient,
    filter: SkuFilter,
    { invalidations }: BrokerWatch,
    @Inject(SETTINGS) settings: Settings,
  ) {
    const known = new ExistenceCheck(filter, {
      name: 'product',
      maxIds: MAX_BATCH_SKUS,
      existing: (ids) => product.existingSkuIds(ids),
    });
    super({
      name: 'item',
      ttlMs: settings.ITEM_CACHE_SECONDS * 1000,
      strategy: 'stale-while-revalidate',
      memory: { maxBytes: settings.CACHE_MEMORY_MB * 1e6, sizeOf: ({ length }) => 2 * length },
      origin: { name: 'product', maxConcurrentLoads: MAX_LOADS },
      invalidations,
      entries: new RedisCacheStore(redis, 'item', invalidations),
      exists: (key) => known.mayExist(Number(key)),
    });
  }
}
