import { MAX_BATCH_SKUS } from '@huojia/contracts';
import { Cache, ExistenceCheck } from '@huojia/platform/cache';
import { ProductClient } from '@huojia/platform/clients';
import { RedisConnection, RedisEntries } from '@huojia/platform/redis';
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
      lifetimeMs: settings.ITEM_CACHE_SECONDS * 1000,
      strategy: 'logical-expiry',
      memory: { maxBytes: settings.CACHE_MEMORY_MB * 1e6, bytesOf: ({ length }) => 2 * length },
      origin: { name: 'product', maxLoads: MAX_LOADS },
      invalidations,
      entries: new RedisEntries(redis, 'item', invalidations),
      exists: (key) => known.mayExist(Number(key)),
    });
  }
}
