export type InvalidatedKeys = readonly string[] | 'all';

/** Carries invalidations to the in-memory caches of all instances of a service. */
export interface InvalidationChannel {
  /** The listener is also called with 'all' whenever this instance may have missed an invalidation. */
  subscribe(listener: (keys: InvalidatedKeys) => void): void;
  publish(keys: InvalidatedKeys): Promise<void>;
  /** Whether this instance has received every invalidation, except those that were published a moment ago. */
  isUpToDate(): boolean | Promise<boolean>;
}
