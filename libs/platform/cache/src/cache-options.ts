import type { InvalidationChannel } from './invalidation-channel';
import type { SharedStore } from './shared-store';

export interface CacheOptions<Value> {
  /** The `cache` label of its metrics. */
  name: string;
  /** 0 turns the cache off. */
  ttlMs: number;
  /**
   * What happens when an entry's TTL has passed. With `single-flight`, one reader loads the value and the others wait
   * for it. With `stale-while-revalidate`, readers get the stale value for up to another TTL, while one of them reloads
   * it in the background. Neither strategy serves an entry that was invalidated.
   */
  strategy: 'single-flight' | 'stale-while-revalidate';
  /** `sizeOf` estimates the bytes that a value takes. */
  memory: { maxBytes: number; sizeOf: (value: Value) => number };
  /** The dependency that values are loaded from. Its name appears in timeout and overload errors. */
  origin: { name: string; maxConcurrentLoads: number };
  /** Without it, `invalidate` affects only this instance. */
  invalidations?: InvalidationChannel;
  /** Without it, each instance loads its own values. */
  sharedStore?: SharedStore<Value>;
  /** Checked before each use of a value that another reader loaded. It catches changes that cannot be mapped to keys. */
  isValid?: (value: Value) => boolean;
  /** Checked for a key that is not in memory, so that nothing is loaded or stored for keys that do not exist. */
  mightExist?: (key: string) => Promise<boolean>;
}
