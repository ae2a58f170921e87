import { DependencyUnavailableError, runInBackground } from '@huojia/platform/runtime';
import { setTimeout as sleep } from 'node:timers/promises';

const RETRY_MS = 25;
/** The holder gives its lease up a little before the servers do, whose clocks run at other speeds. */
const TRUSTED_SHARE = 0.95;

/** Another holder had the lock for as long as the caller would wait. */
export class LockBusyError extends Error {}

/** The reason of a holder's signal, and what `hold` throws once the work has ended. */
export class LockLostError extends Error {}

export interface AcquireOptions {
  /** By default there is one try. */
  waitMs?: number;
}

export interface Lock {
  /** Runs the work while holding the lock. The work should stop when the signal says that the lock is lost. */
  withLock<T>(work: (lost: AbortSignal) => Promise<T>, waiting?: AcquireOptions): Promise<T>;
}

/** One caller's dealings with the servers, under a token of its own. */
export interface Contender {
  tryTake(): Promise<boolean>;
  /** Absent for a lease that is not renewed. */
  renew?(): Promise<boolean>;
  /** Also after a failed try. It must never touch another's hold. */
  leave(): Promise<unknown>;
}

export function lockOf(name: string, leaseMs: number, contend: () => Contender): Lock {
  return {
    async withLock(work, { waitMs = 0 } = {}) {
      const contender = contend();
      const [lost, ended] = [new AbortController(), new AbortController()];
      try {
        const lease = new Lease(leaseMs, () => lost.abort(new LockLostError(`The lock ${name} was lost`)));
        for (
          const giveUpAt = performance.now() + waitMs;
          !(await lease.extendBy(() => contender.tryTake()));
        ) {
          if (performance.now() >= giveUpAt) throw new LockBusyError(`The lock ${name} is held by another`);
          await sleep(RETRY_MS * (0.5 + Math.random()));
        }
        void runInBackground(() => lease.watch(contender, ended.signal));
        const outcome = await work(lost.signal);
        // A process that was frozen may get here before its timers have run.
        lease.check();
        lost.signal.throwIfAborted();
        return outcome;
      } finally {
        ended.abort();
        // If this fails, the lease runs out.
        await runInBackground(() => contender.leave()).catch(() => undefined);
      }
    },
  };
}

/** Counted by the holder's own clock from before it asked, so that it needs no answer to know when it is over. */
class Lease {
  private endsAt = 0;

  constructor(
    private readonly leaseMs: number,
    private readonly onLost: () => void,
  ) {}

  async extendBy(ask: () => Promise<boolean>): Promise<boolean> {
    const endsAt = performance.now() + this.leaseMs * TRUSTED_SHARE;
    if (!(await ask()) || performance.now() >= endsAt) return false;
    this.endsAt = endsAt;
    return true;
  }

  check(): boolean {
    const isOver = performance.now() >= this.endsAt;
    if (isOver) this.onLost();
    return !isOver;
  }

  async watch(contender: Contender, ended: AbortSignal): Promise<void> {
    const pause = (ms: number): Promise<boolean> => sleep(ms, true, { signal: ended }).catch(() => false);
    const expire = async (): Promise<void> => {
      while ((await pause(Math.max(1, this.endsAt - performance.now()))) && this.check());
    };
    const renew = async (): Promise<void> => {
      while (contender.renew && (await pause(this.leaseMs / 4)) && this.check()) {
        // An outage is tried again, for as long as the lease lasts.
        const isRefused = await this.extendBy(async () => (await contender.renew?.()) === true).then(
          (isRenewed) => !isRenewed,
          (error: unknown) => !(error instanceof DependencyUnavailableError),
        );
        if (isRefused && !ended.aborted) this.endsAt = 0;
        if (!this.check()) return;
      }
    };
    await Promise.all([expire(), renew()]);
  }
}
