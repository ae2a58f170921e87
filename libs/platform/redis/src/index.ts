export { BloomFilter } from './cache/bloom-filter';
export { InvalidationLog, LOG_READ_TTL_MS } from './cache/invalidation-log';
export { RedisCacheStore } from './cache/redis-cache-store';
export { RedisConnection, type Script } from './redis-connection';
export { RedisModule } from './redis.module';
