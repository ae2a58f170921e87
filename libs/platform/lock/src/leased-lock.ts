import { runInBackground } from '@huojia/platform/runtime';
import { setTimeout as sleep } from 'node:timers/promises';
import { Lease } from './lease';
import { LockBusyError, LockLostError, type AcquireOptions, type Lock, type LockHandle } from './lock';

const RETRY_MS = 25;

/** What every kind of lock does around the work: it retries to acquire, renews the lease, detects a loss and releases. */
export class LeasedLock implements Lock {
  constructor(
    private readonly name: string,
    private readonly leaseMs: number,
    private readonly createHandle: () => LockHandle,
  ) {}

  async withLock<T>(
    work: (lost: AbortSignal) => Promise<T>,
    { waitMs = 0 }: AcquireOptions = {},
  ): Promise<T> {
    const handle = this.createHandle();
    const lost = new AbortController();
    const finished = new AbortController();
    const lease = new Lease(handle, this.leaseMs, () =>
      lost.abort(new LockLostError(`The lock ${this.name} was lost`)),
    );
    try {
      await this.acquire(lease, waitMs);
      void runInBackground(() => lease.maintain(finished.signal));
      const result = await work(lost.signal);
      // A process that was frozen may get here before the lease's timers have fired.
      lease.checkStillHeld();
      lost.signal.throwIfAborted();
      return result;
    } finally {
      finished.abort();
      // If the release fails, the lease expires by itself.
      await runInBackground(() => handle.release()).catch(() => undefined);
    }
  }

  private async acquire(lease: Lease, waitMs: number): Promise<void> {
    const deadline = performance.now() + waitMs;
    while (!(await lease.tryAcquire())) {
      if (performance.now() >= deadline) throw new LockBusyError(`The lock ${this.name} is busy`);
      await sleep(RETRY_MS * (0.5 + Math.random()));
    }
  }
}
