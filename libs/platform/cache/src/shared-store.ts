/** The second level of a cache, which all instances of a service share. */
export interface SharedStore<Value> {
  lookUp(key: string): Promise<SharedLookup<Value>>;
  delete(keys: readonly string[]): Promise<void>;
}

export interface SharedLookup<Value> {
  /** Absent on a miss. */
  entry?: SharedEntry<Value>;
  /** When the entry is missing or stale, one caller among all instances gets a lease, and must load the value. */
  lease?: LoadLease<Value>;
}

export interface SharedEntry<Value> {
  /** Undefined when the origin is known to have no value for the key. */
  value: Value | undefined;
  /** How much longer the entry is fresh. It is zero or less once the entry is stale. */
  freshMs: number;
}

export interface LoadLease<Value> {
  /** Stores nothing, and returns false, if the key was invalidated after the lease was granted. */
  store(value: Value | undefined, freshMs: number, expiresInMs: number): Promise<boolean>;
  /** Lets another caller load the value at once. */
  release(): Promise<void>;
}
