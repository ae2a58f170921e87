import { Rejection, type BatchOutcome, type SkuId } from '@huojia/contracts';
import { describeProblems, problem, toWorded } from '@huojia/messages';
import { RowLockedError } from '@huojia/platform/mysql';
import { currentIdempotency, currentLanguage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { difference, sortBy } from 'es-toolkit';
import {
  keyParamsOf,
  labelOf,
  rejectItem,
  validateItems,
  type BatchUpdate,
  type ItemResult,
  type MatchedItem,
} from './batch-item';
import { BatchItemWriter } from './batch-item-writer';
import { SkuMatcher } from './sku-matcher';
import { SkuQueues, type QueueEntry } from './sku-queues';

/** How long items wait for their locked rows, once the rest of the batch is saved. */
const LOCK_WAIT_MS = 10_000;
const FIRST_BACKOFF_MS = 10;
const MAX_BACKOFF_MS = 200;
const MAX_ITEMS_NAMED = 10;

const skuIdsOf = (items: readonly MatchedItem[]): SkuId[] => items.map(({ skuId }) => skuId);

/** Sets the prices, stocks and shelf states of many SKUs, as an ERP does. */
@Injectable()
export class BatchUpdateService {
  private readonly queues = new SkuQueues();

  constructor(
    private readonly matcher: SkuMatcher,
    private readonly writer: BatchItemWriter,
  ) {}

  async update(batch: BatchUpdate): Promise<BatchOutcome | Rejection> {
    const { items, rejected: invalid } = validateItems(batch);
    const { matched, rejected } = await this.matcher.match(items);
    const entry = this.queues.enqueue(skuIdsOf(matched));
    const results = await this.writeAll(matched, [...invalid, ...rejected], entry).finally(() =>
      this.queues.dequeue(entry, skuIdsOf(matched)),
    );
    return results instanceof Rejection ? results : toOutcome(batch, results);
  }

  /** Items whose rows are free commit at once and the others are retried, so a locked row delays only its own item. */
  private async writeAll(
    items: readonly MatchedItem[],
    rejectedAtFirst: readonly ItemResult[],
    entry: QueueEntry,
  ): Promise<ItemResult[] | Rejection> {
    const results = new Map<number, ItemResult>();
    let pending = items;
    let rejected = rejectedAtFirst;
    let giveUpAt: number | undefined;
    for (let attempt = 0; ; attempt++) {
      const ready = pending.filter(({ skuId }) => this.queues.isAtFront(entry, skuId));
      const written = await this.writer.writeUnlocked(ready, rejected);
      if (written instanceof Rejection) return written;
      for (const result of written) results.set(result.index, result);
      const waiting = pending.filter(({ index }) => !results.has(index));
      this.queues.dequeue(entry, difference(skuIdsOf(pending), skuIdsOf(waiting)));
      pending = waiting;
      if (pending.length === 0) return [...results.values()];

      giveUpAt ??= performance.now() + LOCK_WAIT_MS;
      if (performance.now() >= giveUpAt) {
        // A client retries a 503, which without a key would add the saved deltas again.
        if (currentIdempotency() || items.every(({ stockDelta }) => stockDelta === undefined))
          throw stillLockedError(pending);
        const locked = pending.map((item) =>
          rejectItem(item, problem('batch.locked', keyParamsOf(item), 'item')),
        );
        return [...results.values(), ...locked];
      }
      await entry.waitToAdvance(Math.min(FIRST_BACKOFF_MS * 2 ** attempt, MAX_BACKOFF_MS));
      rejected = await this.rejectLost(ready.filter(({ index }) => !results.has(index)));
    }
  }

  /** A SKU that could not be locked may instead have been deleted, or given another code. */
  private async rejectLost(items: readonly MatchedItem[]): Promise<ItemResult[]> {
    const { matched, rejected } = await this.matcher.match(items);
    const firstIds = new Map(items.map(({ index, skuId }) => [index, skuId]));
    const moved = matched.filter(({ index, skuId }) => firstIds.get(index) !== skuId);
    return [
      ...rejected,
      ...moved.map((item) => rejectItem(item, problem('batch.codeMoved', keyParamsOf(item), 'item'))),
    ];
  }
}

function toOutcome(batch: BatchUpdate, results: readonly ItemResult[]): BatchOutcome {
  const outcome: BatchOutcome = { updated: 0, unchanged: 0, unpriced: [], refused: [] };
  const language = currentLanguage();
  for (const result of sortBy(results, ['index'])) {
    const { index } = result;
    if (result.outcome === 'rejected') {
      const sent = batch.items[index]?.skuCode;
      const skuCode = typeof sent === 'string' || typeof sent === 'number' ? sent : null;
      outcome.refused.push({
        index,
        skuCode,
        reason: describeProblems(result.problems, language),
        errors: result.problems.map((each) => toWorded(each, language)),
        needsConfirmation:
          result.problems.some(({ code }) => code === 'price.needsConfirmation') || undefined,
      });
      continue;
    }
    outcome[result.outcome] += 1;
    if (result.isUnpriced) outcome.unpriced.push(index);
  }
  return outcome;
}

/** Locked rows give a 503 instead of rejected items, because clients retry a 503 and take a rejection as final. */
function stillLockedError(items: readonly MatchedItem[]): RowLockedError {
  const named = items.slice(0, MAX_ITEMS_NAMED).map(labelOf);
  const batch = { items: named, otherCount: items.length - named.length };
  return new RowLockedError(undefined, problem('outage.rowLocked', { batch }));
}
