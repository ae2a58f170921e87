export { BloomFilter } from './bloom-filter';
export { InvalidationLog, LEASE_MS } from './invalidation-log';
export { RedisEntries } from './redis-entries';
