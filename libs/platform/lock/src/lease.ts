import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LockHandle } from './lock';

/** The holder treats its lease as expired a little before the servers do, to allow for clock drift. */
const CLOCK_DRIFT_FACTOR = 0.95;
const RENEWALS_PER_LEASE = 4;

/**
 * A lock holder's own view of its lease. It is measured on the local clock from before each request to Redis, so the
 * holder knows that it has expired even when Redis does not respond.
 */
export class Lease {
  private expiresAt = 0;

  constructor(
    private readonly handle: LockHandle,
    private readonly leaseMs: number,
    private readonly onLost: () => void,
  ) {}

  tryAcquire(): Promise<boolean> {
    return this.extend(() => this.handle.tryAcquire());
  }

  /** Calls `onLost` if the lease has expired. */
  checkStillHeld(): boolean {
    const isHeld = performance.now() < this.expiresAt;
    if (!isHeld) this.onLost();
    return isHeld;
  }

  /** Renews the lease until the work has finished. Expiry is watched separately, since a renewal may hang. */
  async maintain(finished: AbortSignal): Promise<void> {
    await Promise.all([this.watchExpiry(finished), this.keepRenewing(finished)]);
  }

  private async watchExpiry(finished: AbortSignal): Promise<void> {
    while (await sleepUnlessAborted(Math.max(1, this.expiresAt - performance.now()), finished)) {
      if (!this.checkStillHeld()) return;
    }
  }

  private async keepRenewing(finished: AbortSignal): Promise<void> {
    const renew = this.handle.renew?.bind(this.handle);
    if (!renew) return;
    while ((await sleepUnlessAborted(this.leaseMs / RENEWALS_PER_LEASE, finished)) && this.checkStillHeld()) {
      // An outage is not a rejection, and is retried for as long as the lease lasts.
      const isRejected = await this.extend(renew).then(
        (isRenewed) => !isRenewed,
        (error: unknown) => !(error instanceof DependencyUnavailableError),
      );
      if (isRejected && !finished.aborted) this.expiresAt = 0;
      if (!this.checkStillHeld()) return;
    }
  }

  private async extend(request: () => Promise<boolean>): Promise<boolean> {
    const expiresAt = performance.now() + this.leaseMs * CLOCK_DRIFT_FACTOR;
    if (!(await request()) || performance.now() >= expiresAt) return false;
    this.expiresAt = expiresAt;
    return true;
  }
}

/** Resolves to false if it was aborted. */
function sleepUnlessAborted(ms: number, signal: AbortSignal): Promise<boolean> {
  return sleep(ms, true, { signal }).catch(() => false);
}
