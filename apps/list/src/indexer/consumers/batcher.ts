import { MAX_BATCH_SKUS, type SkuId } from '@huojia/contracts';
import { setTimeout as sleep } from 'node:timers/promises';

interface Batch {
  skuIds: Set<SkuId>;
  done: Promise<void>;
}

/** Collects the ids that arrive during one run into a batch for the next. An id never joins a run that has started. */
export class Batcher {
  private open?: Batch;
  private last: Promise<unknown> = Promise.resolve();

  /** @param minIntervalMs the least time from the start of one run to the start of the next */
  constructor(
    private readonly run: (skuIds: SkuId[]) => Promise<unknown>,
    private readonly minIntervalMs = 0,
  ) {}

  /** Resolves when the run that includes these ids has finished. */
  add(skuIds: readonly SkuId[]): Promise<void> {
    if (!this.open || this.open.skuIds.size + skuIds.length > MAX_BATCH_SKUS) this.open = this.openBatch();
    for (const id of skuIds) this.open.skuIds.add(id);
    return this.open.done;
  }

  private openBatch(): Batch {
    const skuIds = new Set<SkuId>();
    const done = this.last.then(async () => {
      if (this.open?.skuIds === skuIds) this.open = undefined;
      await this.run([...skuIds]);
    });
    this.last = Promise.allSettled([
      done,
      this.last.then(() => (this.minIntervalMs > 0 ? sleep(this.minIntervalMs) : undefined)),
    ]);
    return { skuIds, done };
  }
}
