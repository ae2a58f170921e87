export { BloomFilter } from './bloom-filter';
export { InvalidationLog } from './invalidation-log';
export { RedisEntries } from './redis-entries';
