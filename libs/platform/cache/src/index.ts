export { Cache } from './cache';
export type { CacheOptions } from './cache-options';
export { ExistenceCheck, type IdFilter } from './existence-check';
export { Heartbeat } from './heartbeat';
export type { InvalidatedKeys, InvalidationChannel } from './invalidation-channel';
export type { SharedLookup, SharedStore } from './shared-store';
