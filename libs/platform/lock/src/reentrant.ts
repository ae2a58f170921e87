import { AsyncLocalStorage } from 'node:async_hooks';
import type { Lock } from './lock';

interface Hold {
  lost: AbortSignal;
  /** Those that have not ended. Undefined once the lock is being released. */
  inner?: Set<Promise<unknown>>;
}

const holds = new AsyncLocalStorage<ReadonlyMap<string, Hold>>();

/** The holder is the chain of calls that took the lock, as a thread would be. It keeps it until its last hold ends. */
export function reentrant(name: string, lock: Lock): Lock {
  return {
    async withLock(work, waiting) {
      const outer = holds.getStore()?.get(name);
      if (outer?.inner) {
        outer.lost.throwIfAborted();
        const { inner } = outer;
        const working = work(outer.lost);
        inner.add(working);
        return working.finally(() => inner.delete(working));
      }
      return lock.withLock(async (lost) => {
        const inner = new Set<Promise<unknown>>();
        const hold: Hold = { lost, inner };
        try {
          return await holds.run(new Map(holds.getStore()).set(name, hold), () => work(lost));
        } finally {
          while (inner.size > 0) await Promise.allSettled(inner);
          hold.inner = undefined;
        }
      }, waiting);
    },
  };
}
