import { Cache } from '@huojia/platform/cache';
import { RedisCacheStore, RedisConnection } from '@huojia/platform/redis';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { PageInvalidationLog } from '../invalidation/page-invalidation-log';
import type { Settings } from '../settings';
import { SkuExistenceCheck } from '../sku-filter/sku-existence-check';

/** Each load makes up to six concurrent calls to product, which has only a small pool of MySQL connections for them. */
const MAX_CONCURRENT_LOADS = 10;

/** Caches the JSON response of each item page by SKU id, in memory and in Redis. */
@Injectable()
export class PageCache extends Cache<string> {
  constructor(
    redis: RedisConnection,
    invalidations: PageInvalidationLog,
    skus: SkuExistenceCheck,
    @Inject(SETTINGS) settings: Settings,
  ) {
    super({
      name: 'item',
      ttlMs: settings.ITEM_CACHE_SECONDS * 1000,
      strategy: 'stale-while-revalidate',
      // A string takes up to two bytes for each UTF-16 code unit.
      memory: { maxBytes: settings.CACHE_MEMORY_MB * 1e6, sizeOf: (json) => 2 * json.length },
      origin: { name: 'product', maxConcurrentLoads: MAX_CONCURRENT_LOADS },
      invalidations,
      sharedStore: new RedisCacheStore(redis, 'item', invalidations),
      mightExist: (skuId) => skus.mightExist(Number(skuId)),
    });
  }
}
