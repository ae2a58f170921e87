/** The lock could not be acquired within the time that the caller was willing to wait. */
export class LockBusyError extends Error {}

/** The lock's lease expired during the work. It aborts the work's signal, and `withLock` throws it afterwards. */
export class LockLostError extends Error {}

export interface AcquireOptions {
  /** How long to retry while the lock is busy. By default there is only one attempt. */
  waitMs?: number;
}

export interface Lock {
  /** Acquires the lock, runs the work, and releases the lock. The work should stop when `lost` is aborted. */
  withLock<T>(work: (lost: AbortSignal) => Promise<T>, options?: AcquireOptions): Promise<T>;
}

/** The Redis operations of one caller on one lock, under a token that identifies this caller. */
export interface LockHandle {
  tryAcquire(): Promise<boolean>;
  /** Absent for a lock whose lease is not renewed. */
  renew?(): Promise<boolean>;
  /** It is also called after a failed attempt, so it must never release another caller's lock. */
  release(): Promise<unknown>;
}
