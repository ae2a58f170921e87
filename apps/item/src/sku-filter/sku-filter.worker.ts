import type { SkuId } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { LockBusyError, Locks } from '@huojia/platform/lock';
import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { SkuFilter } from './sku-filter';

const POLL_MS = 2000;
const LOCK_LEASE_MS = 10_000;

/** Rebuilds the Bloom filter of SKU ids when Redis has lost it or it is old. A lock lets only one instance do so. */
@Injectable()
export class SkuFilterWorker {
  constructor(
    private readonly filter: SkuFilter,
    private readonly product: ProductClient,
    private readonly locks: Locks,
    workers: WorkerRegistry,
  ) {
    workers.register('Building the filter of SKU ids', POLL_MS, (stopping) => this.rebuildIfNeeded(stopping));
  }

  private async rebuildIfNeeded(stopping: AbortSignal): Promise<void> {
    if (!(await this.filter.needsRebuild())) return;
    try {
      await this.locks.reentrant('sku-filter', LOCK_LEASE_MS).withLock(async (lost) => {
        // Another instance may have finished a rebuild since the first check.
        if (await this.filter.needsRebuild()) await this.filter.rebuild(this.listSkuIds(lost, stopping));
      });
    } catch (error) {
      if (!(error instanceof LockBusyError || stopping.aborted)) throw error;
    }
  }

  /** After an abort it throws instead of ending early, so that a partial filter is never stored. */
  private async *listSkuIds(lost: AbortSignal, stopping: AbortSignal): AsyncGenerator<SkuId[]> {
    let after: SkuId | undefined = 0;
    while (after !== undefined) {
      lost.throwIfAborted();
      stopping.throwIfAborted();
      const page: SkuId[] = await this.product.skuIdsAfter(after);
      yield page;
      after = page.at(-1);
    }
  }
}
