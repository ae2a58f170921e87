import { MAX_BATCH_SKUS, type SkuId } from '@huojia/contracts';
import { setTimeout as sleep } from 'node:timers/promises';

interface Batch {
  skuIds: Set<SkuId>;
  done: Promise<void>;
}

/** Gathers the ids that arrive while one run is under way into the next. Ids never join a run that has begun. */
export class Batcher {
  private open?: Batch;
  private last: Promise<unknown> = Promise.resolve();

  /** @param gapMs the least time from the start of one run to the start of the next */
  constructor(
    private readonly run: (skuIds: SkuId[]) => Promise<unknown>,
    private readonly gapMs = 0,
  ) {}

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
      this.last.then(() => (this.gapMs > 0 ? sleep(this.gapMs) : undefined)),
    ]);
    return { skuIds, done };
  }
}
