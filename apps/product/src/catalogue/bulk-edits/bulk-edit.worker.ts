import type { SkuId } from '@huojia/contracts';
import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { BulkEditApplier } from './bulk-edit-applier';
import { BulkEditItemsRepository } from './bulk-edit-items.repository';
import { BulkEditsRepository, type StoredEdit } from './bulk-edits.repository';

const POLL_MS = 1000;
const PRUNE_MS = 60_000;
const ITEMS_PER_DELETE = 2000;

/** One walk over an edit's pending items. Those whose rows are locked are left for the next pass. */
interface Pass {
  afterSkuId: SkuId;
  itemCount: number;
}

/** Applies the running edits a batch at a time and in turn, so that a small one never waits for a large one. */
@Injectable()
export class BulkEditWorker {
  private readonly worker: { wake: () => void };
  /** By the edit's id. They only save work: after a restart, a new pass finds what is still pending. */
  private passes = new Map<number, Pass>();

  constructor(
    private readonly edits: BulkEditsRepository,
    private readonly items: BulkEditItemsRepository,
    private readonly applier: BulkEditApplier,
    workers: WorkerRegistry,
  ) {
    this.worker = workers.register('Applying bulk edits', POLL_MS, () => this.advanceAll());
    workers.register('Pruning bulk edits', PRUNE_MS, () => this.pruneBatch());
  }

  wake(): void {
    this.worker.wake();
  }

  /** Returns whether there may be more to prune. */
  async pruneBatch(): Promise<boolean> {
    const id = await this.edits.findPrunableId();
    if (id === undefined) return false;
    if ((await this.items.deleteSome(id, ITEMS_PER_DELETE)) < ITEMS_PER_DELETE) await this.edits.delete(id);
    return true;
  }

  /** Returns whether a pass is unfinished. */
  private async advanceAll(): Promise<boolean> {
    const unfinished = new Map<number, Pass>();
    for (const edit of await this.edits.findRunning()) {
      const pass = await this.advance(edit);
      if (pass) unfinished.set(edit.id, pass);
    }
    this.passes = unfinished;
    return unfinished.size > 0;
  }

  private async advance(edit: StoredEdit): Promise<Pass | undefined> {
    const pass = this.passes.get(edit.id) ?? { afterSkuId: 0, itemCount: await this.countPending(edit) };
    const afterSkuId = await this.applier.applyBatch(edit, pass.afterSkuId, pass.itemCount);
    if (afterSkuId !== undefined) return { ...pass, afterSkuId };
    if ((await this.countPending(edit)) === 0) await this.edits.end(edit.id, 'done');
    return undefined;
  }

  private async countPending({ id }: StoredEdit): Promise<number> {
    return (await this.items.countOutcomes(id)).pending;
  }
}
