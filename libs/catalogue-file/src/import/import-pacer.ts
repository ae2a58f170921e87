import { Pending } from '@huojia/contracts';
import { delay } from 'es-toolkit';
import type { ShopClient } from '../shop-client';

const POLL_MS = 80;
/** A pause lasts at most this many times as long as its batch took to save, so a busy shop cannot stall an import. */
const MAX_PAUSE_FACTOR = 4;
/** A batch that took longer was waiting for a lock or a service, and not working. */
const MAX_PAUSE_MS = 2000;
/** A shop that has not asked for a pause within `RECENT_MS` is asked only this often. */
const QUIET_INTERVAL_MS = 1000;
const RECENT_MS = 10_000;
const ANSWER_TIMEOUT_MS = 1000;

/** Pauses an import between batches while the shop needs its CPU for searches. */
export class ImportPacer {
  private askAt = 0;
  private pausedAt = -Infinity;

  constructor(private readonly shop: ShopClient) {}

  async pauseAfterBatch(batchMs: number): Promise<void> {
    if (Date.now() < this.askAt) return;
    const resumeAt = Date.now() + Math.min(MAX_PAUSE_FACTOR * batchMs, MAX_PAUSE_MS);
    do {
      const shouldPause = await this.ask();
      // Saving does not depend on list, so an import goes on without its answer.
      if (shouldPause === undefined) this.askAt = Date.now() + RECENT_MS;
      else if (shouldPause) this.pausedAt = Date.now();
      else if (Date.now() - this.pausedAt > RECENT_MS) this.askAt = Date.now() + QUIET_INTERVAL_MS;
      if (!shouldPause) return;
      await delay(POLL_MS, { signal: this.shop.signal });
    } while (Date.now() < resumeAt);
  }

  /** Returns undefined if the shop fails or is slow to answer. */
  private ask(): Promise<boolean | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(undefined), ANSWER_TIMEOUT_MS);
      void this.shop
        .post('/admin/list/pending', JSON.stringify({ skus: [], hasMore: true }), Pending)
        .then(
          ({ shouldPause }) => resolve(shouldPause),
          () => resolve(undefined),
        )
        .finally(() => clearTimeout(timer));
    });
  }
}
