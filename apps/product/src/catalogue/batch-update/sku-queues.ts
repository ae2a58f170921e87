/** One batch's position in the queue of each of its SKU codes. */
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
 * A FIFO queue of batches for each SKU code, so that the latest value wins however long a row stays locked. It is not a
 * `KeyedMutex`, because a batch waits in many queues at once, and leaves each as soon as that item is saved.
 */
export class SkuQueues {
  private readonly queues = new Map<string, Set<QueueEntry>>();

  enqueue(codes: readonly string[]): QueueEntry {
    const entry = new QueueEntry();
    for (const code of codes) this.queues.set(code, (this.queues.get(code) ?? new Set()).add(entry));
    return entry;
  }

  isAtFront(entry: QueueEntry, code: string): boolean {
    return this.frontOf(code) === entry;
  }

  /** Idempotent. */
  dequeue(entry: QueueEntry, codes: readonly string[]): void {
    for (const code of codes) {
      const wasAtFront = this.isAtFront(entry, code);
      const queue = this.queues.get(code);
      queue?.delete(entry);
      if (queue?.size === 0) this.queues.delete(code);
      else if (wasAtFront) this.frontOf(code)?.notify();
    }
  }

  private frontOf(code: string): QueueEntry | undefined {
    return this.queues.get(code)?.values().next().value;
  }
}
