import type { BatchOutcome } from '@huojia/contracts';
import { RowLockedError } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { partition, sortBy } from 'es-toolkit';
import { validateItems, type BatchItem, type BatchUpdate } from './batch-item';
import { BatchItemWriter, type ItemResult } from './batch-item-writer';
import { SkuQueues, type QueueEntry } from './sku-queues';

/** How long items wait for their locked rows, once the rest of the batch is saved. */
const LOCK_WAIT_MS = 10_000;
const FIRST_BACKOFF_MS = 10;
const MAX_BACKOFF_MS = 200;
const MAX_CODES_NAMED = 10;

const codesOf = (items: readonly BatchItem[]): string[] => items.map(({ skuCode }) => skuCode);

/** Sets the prices, stocks and shelf states of many SKUs by their codes, as an ERP does. */
@Injectable()
export class BatchUpdateService {
  private readonly queues = new SkuQueues();

  constructor(private readonly writer: BatchItemWriter) {}

  async update(batch: BatchUpdate): Promise<BatchOutcome> {
    const { items, rejected } = validateItems(batch);
    const entry = this.queues.enqueue(codesOf(items));
    const results = await this.writeAll(items, entry).finally(() =>
      this.queues.dequeue(entry, codesOf(items)),
    );

    const outcome: Omit<BatchOutcome, 'refused'> = { updated: 0, unchanged: 0, unpriced: [] };
    for (const result of sortBy(results, ['index'])) {
      const { index } = result;
      if (result.outcome === 'rejected') {
        rejected.push({ index, skuCode: batch.items[index]?.skuCode, reason: result.reason });
        continue;
      }
      outcome[result.outcome] += 1;
      if (result.isUnpriced) outcome.unpriced.push(index);
    }
    return { ...outcome, refused: sortBy(rejected, ['index']) };
  }

  /** Items whose rows are free commit at once and the others are retried, so a locked row delays only its own item. */
  private async writeAll(items: readonly BatchItem[], entry: QueueEntry): Promise<ItemResult[]> {
    const results: ItemResult[] = [];
    let pending = items;
    let giveUpAt: number | undefined;
    for (let attempt = 0; ; attempt++) {
      const ready = pending.filter(({ skuCode }) => this.queues.isAtFront(entry, skuCode));
      results.push(...(await this.writer.writeUnlocked(ready)));
      const doneIndexes = new Set(results.map(({ index }) => index));
      const [done, waiting] = partition(pending, ({ index }) => doneIndexes.has(index));
      this.queues.dequeue(entry, codesOf(done));
      pending = waiting;
      if (pending.length === 0) return results;

      giveUpAt ??= performance.now() + LOCK_WAIT_MS;
      if (performance.now() >= giveUpAt) throw stillLockedError(pending);
      await entry.waitToAdvance(Math.min(FIRST_BACKOFF_MS * 2 ** attempt, MAX_BACKOFF_MS));
    }
  }
}

/** Locked rows give a 503 instead of rejected items, because clients retry a 503 and take a rejection as final. */
function stillLockedError(items: readonly BatchItem[]): RowLockedError {
  const named = codesOf(items.slice(0, MAX_CODES_NAMED)).join(', ');
  const others = items.length > MAX_CODES_NAMED ? ` and ${items.length - MAX_CODES_NAMED} more` : '';
  return new RowLockedError(undefined, `${named}${others}. The other valid items are saved`);
}
