import { ExtraProcess, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { setTimeout as sleep } from 'node:timers/promises';

/** Well within the request deadline: a refresh that timed out would be repeated, and put itself right. */
const STOPPED_MS = 250;
const RUNNING_MS = 20;

/** One copy of list refreshes single edits in turn. With a second, refreshes of one SKU can overtake each other. */
export class SecondList extends ExtraProcess {
  private readonly signal: AbortSignal;

  constructor(shop: ScratchShop) {
    super(shop, 'list');
    this.signal = shop.signal;
  }

  /** Many short freezes, some of which fall between a refresh's read and its write. */
  async stutter(ms: number): Promise<void> {
    for (const end = performance.now() + ms; performance.now() < end;) {
      this.sendSignal('SIGSTOP');
      await sleep(STOPPED_MS);
      this.sendSignal('SIGCONT');
      await sleep(RUNNING_MS, undefined, { signal: this.signal });
    }
  }
}
