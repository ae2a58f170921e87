export { Cache, type CacheOptions } from './cache';
export { ExistenceCheck, type IdFilter } from './existence-check';
export { Trust } from './trust';
export type { Claim, Invalidations, Keys, SharedEntries } from './shared';
