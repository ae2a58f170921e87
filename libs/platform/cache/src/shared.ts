/** What the copies of a service have in common. A cache with neither part needs no Redis. */

export type InvalidatedKeys = readonly string[] | 'all';

export interface InvalidationChannel {
  /** `drop` is also told 'all' whenever some may have been missed. */
  subscribe(drop: (keys: InvalidatedKeys) => void): void;
  /** Whether this copy has heard of every invalidation, but for the very latest. */
  isUpToDate(): boolean | Promise<boolean>;
  publish(keys: InvalidatedKeys): Promise<void>;
}

export interface SharedLookup<Value> {
  /** What is stored, if anything. Its value is undefined where there is known to be none. */
  entry?: { value: Value | undefined; freshMs: number };
  /** Given to the one caller, over all processes, that is to load the value. */
  lease?: {
    /** False when the key was invalidated since the lease began, and so nothing was stored. */
    fill(value: Value | undefined, freshMs: number, keepMs: number): Promise<boolean>;
    release(): Promise<void>;
  };
}

export interface SharedStore<Value> {
  claim(key: string): Promise<SharedLookup<Value>>;
  remove(keys: readonly string[]): Promise<void>;
}
