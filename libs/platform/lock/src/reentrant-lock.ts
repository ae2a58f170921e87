import { AsyncLocalStorage } from 'node:async_hooks';
import type { AcquireOptions, Lock } from './lock';

interface Ownership {
  lost: AbortSignal;
  /** The nested calls of `withLock` that are still running. */
  nested: Set<Promise<unknown>>;
  isReleased: boolean;
}

/** The locks that the current async context owns, by name. */
const ownedLocks = new AsyncLocalStorage<ReadonlyMap<string, Ownership>>();

/**
 * Makes a lock reentrant. Its owner is the async context that acquired it, as a thread would be in Java. The lock is
 * released when the outer work and all nested work have finished.
 */
export class ReentrantLock implements Lock {
  constructor(
    private readonly name: string,
    private readonly lock: Lock,
  ) {}

  async withLock<T>(work: (lost: AbortSignal) => Promise<T>, options?: AcquireOptions): Promise<T> {
    const ownership = ownedLocks.getStore()?.get(this.name);
    if (!ownership || ownership.isReleased)
      return this.lock.withLock((lost) => this.runAsOwner(work, lost), options);

    ownership.lost.throwIfAborted();
    const running = work(ownership.lost);
    ownership.nested.add(running);
    return running.finally(() => ownership.nested.delete(running));
  }

  private async runAsOwner<T>(work: (lost: AbortSignal) => Promise<T>, lost: AbortSignal): Promise<T> {
    const ownership: Ownership = { lost, nested: new Set(), isReleased: false };
    const owned = new Map(ownedLocks.getStore()).set(this.name, ownership);
    try {
      return await ownedLocks.run(owned, () => work(lost));
    } finally {
      while (ownership.nested.size > 0) await Promise.allSettled(ownership.nested);
      ownership.isReleased = true;
    }
  }
}
