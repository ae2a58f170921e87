import { Cache, unlessDown } from '@huojia/cache';
import { InvalidationLog } from '@huojia/cache-redis';
import type { Refusal } from '@huojia/model';
import { RedisConnection } from '@huojia/redis';
import { SETTINGS } from '@huojia/service';
import { Inject, Injectable } from '@nestjs/common';
import type { Settings } from '../settings';

/** No answer is older than this, even if an invalidation is lost with Redis or with a copy. */
const LIFETIME_MS = 1000;
const MAX_SEARCHES_AT_ONCE = 64;
/** A search can do without its cache. */
const REDIS_CALL_MS = 100;

export interface CachedSearch {
  json: string;
  isExact: boolean;
  literal: boolean;
}

/** In each copy's memory only: an entry lives too briefly to be worth a trip to Redis. */
@Injectable()
export class SearchCache extends Cache<CachedSearch | Refusal> {
  constructor(@Inject(SETTINGS) settings: Settings) {
    const redis = new RedisConnection(settings.REDIS_URL, { callLimitMs: REDIS_CALL_MS });
    super({
      name: 'search',
      lifetimeMs: settings.SEARCH_CACHE ? LIFETIME_MS : 0,
      strategy: 'mutex',
      memory: {
        maxBytes: settings.CACHE_MEMORY_MB * 1e6,
        bytesOf: (found) => ('json' in found ? 2 * found.json.length : 0),
      },
      origin: { name: 'search', maxLoads: MAX_SEARCHES_AT_ONCE },
      invalidations: new InvalidationLog(redis, 'search', { reading: 'each-hit' }),
    });
  }

  async clear(): Promise<void> {
    await this.invalidate('all').catch(unlessDown);
  }
}
