import type { SkuId } from '@huojia/contracts';

/** One batch's position in the queue of each of its SKUs. */
export class QueueEntry {
  private hasAdvanced = false;
  private endWait?: () => void;

  /** Resolves after this long, or sooner if the batch has reached the front of a queue since the last call. */
  async waitToAdvance(milliseconds: number): Promise<void> {
    if (!this.hasAdvanced) {
      await new Promise<void>((resolve) => {
        this.endWait = resolve;
        setTimeout(resolve, milliseconds);
      });
    }
    this.hasAdvanced = false;
  }

  notify(): void {
    this.hasAdvanced = true;
    this.endWait?.();
  }
}

/**
 * A FIFO queue of batches for each SKU, so that the latest value wins however long a row stays locked. It is not a
 * `KeyedMutex`, because a batch waits in many queues at once, and leaves each as soon as that item is saved.
 */
export class SkuQueues {
  private readonly queues = new Map<SkuId, Set<QueueEntry>>();

  enqueue(skuIds: readonly SkuId[]): QueueEntry {
    const entry = new QueueEntry();
    for (const skuId of skuIds) this.queues.set(skuId, (this.queues.get(skuId) ?? new Set()).add(entry));
    return entry;
  }

  isAtFront(entry: QueueEntry, skuId: SkuId): boolean {
    return this.frontOf(skuId) === entry;
  }

  /** Idempotent. */
  dequeue(entry: QueueEntry, skuIds: readonly SkuId[]): void {
    for (const skuId of skuIds) {
      const wasAtFront = this.isAtFront(entry, skuId);
      const queue = this.queues.get(skuId);
      queue?.delete(entry);
      if (queue?.size === 0) this.queues.delete(skuId);
      else if (wasAtFront) this.frontOf(skuId)?.notify();
    }
  }

  private frontOf(skuId: SkuId): QueueEntry | undefined {
    return this.queues.get(skuId)?.values().next().value;
  }
}
