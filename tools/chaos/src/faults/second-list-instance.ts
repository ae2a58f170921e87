import { ExtraProcess, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * This is well within the request deadline. Indexing that timed out would be retried, and the retry would hide a lost
 * race.
 */
const STOPPED_MS = 250;
const RUNNING_MS = 20;

/**
 * One instance of the list service indexes single edits in order. With a second instance, two writes of one SKU can
 * overtake each other.
 */
export class SecondListInstance extends ExtraProcess {
  private readonly signal: AbortSignal;

  constructor(shop: ScratchShop) {
    super(shop, 'list');
    this.signal = shop.signal;
  }

  /**
   * Freezes the instance briefly many times. Some freezes fall between its read of a SKU and its write to the index.
   */
  async freezeRepeatedly(ms: number): Promise<void> {
    for (const end = performance.now() + ms; performance.now() < end;) {
      this.sendSignal('SIGSTOP');
      await sleep(STOPPED_MS);
      this.sendSignal('SIGCONT');
      await sleep(RUNNING_MS, undefined, { signal: this.signal });
    }
  }
}
