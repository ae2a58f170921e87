export { BloomFilter } from './cache/bloom-filter';
export { InvalidationLog, LEASE_MS } from './cache/invalidation-log';
export { RedisEntries } from './cache/redis-entries';
export { RedisConnection, type Script } from './redis-connection';
export { RedisModule } from './redis.module';
