export { Cache, type CacheOptions } from './cache';
export { ExistenceCheck, type IdFilter } from './existence-check';
export { Heartbeat } from './heartbeat';
export type { SharedLookup, InvalidationChannel, InvalidatedKeys, SharedStore } from './shared';
