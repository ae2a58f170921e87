import type { BatchOutcome, SkuId } from '@huojia/model';
import { Database, RowLocked } from '@huojia/mysql';
import { withTimeLimit } from '@huojia/service';
import { Injectable } from '@nestjs/common';
import { sortBy } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_EDIT_IDS } from '../capture/announcer';
import { CatalogueWriter } from '../outbox/catalogue-writer';
import { applyFreeItems, applyItem, matchItems, type ItemResult, type MatchedItem } from './apply-items';
import { checkItems, type BatchItem, type BatchUpdate } from './batch-item';

/** How long items wait for their locked rows, once the rest of the batch is saved. */
const LOCK_WAIT_MS = 10_000;
/** Up to this many locked items each queue for their row. More are polled together. */
const MAX_QUEUED_ITEMS = 16;
const POLL_MS = 250;
const CODES_NAMED = 10;

@Injectable()
export class BatchUpdateService {
  /** How many items are queuing for each SKU. A later batch joins the queue, so that the latest value wins. */
  private readonly queued = new Map<SkuId, number>();

  constructor(
    private readonly database: Database,
    private readonly catalogue: CatalogueWriter,
  ) {}

  /** Items whose rows are free commit at once, so a locked row delays only its own item. */
  async update(batch: BatchUpdate): Promise<BatchOutcome> {
    const { items, refused } = checkItems(batch);
    const results = new Map<number, ItemResult>();
    const note = (some: readonly ItemResult[]): void => some.forEach((each) => results.set(each.index, each));
    const isPending = ({ index }: BatchItem): boolean => !results.has(index);

    let giveUpAt: number | undefined;
    for (let pending = items; pending.length > 0; pending = pending.filter(isPending)) {
      if (giveUpAt !== undefined && performance.now() >= giveUpAt) throw stillLocked(pending);
      const matching = await matchItems(this.database, pending);
      note(matching.refused);
      note(await this.applyFree(matching.matched));

      giveUpAt ??= performance.now() + LOCK_WAIT_MS;
      const waitMs = giveUpAt - performance.now();
      const locked = matching.matched.filter(isPending);
      if (locked.length > MAX_QUEUED_ITEMS) await sleep(POLL_MS);
      else note((await Promise.all(locked.map((item) => this.applyInTurn(item, waitMs)))).flat());
    }

    const outcome: BatchOutcome = { updated: 0, unchanged: 0, unpriced: [], refused };
    for (const result of sortBy([...results.values()], ['index'])) {
      const { index } = result;
      if (result.outcome === 'refused') {
        refused.push({ index, skuCode: batch.items[index]?.skuCode, reason: result.reason });
        continue;
      }
      outcome[result.outcome] += 1;
      if (result.isUnpriced) outcome.unpriced.push(index);
    }
    return { ...outcome, refused: sortBy(refused, ['index']) };
  }

  private async applyFree(matched: readonly MatchedItem[]): Promise<ItemResult[]> {
    const items = matched.filter(({ skuId }) => !this.queued.has(skuId));
    if (items.length === 0) return [];
    const lane = items.length > MAX_EDIT_IDS ? 'bulk' : 'edit';
    return this.catalogue.write(lane, (sql, changed) => applyFreeItems(sql, changed, items));
  }

  private async applyInTurn(item: MatchedItem, waitMs: number): Promise<ItemResult[]> {
    this.countQueued(item.skuId, 1);
    try {
      return await withTimeLimit(Math.max(waitMs, POLL_MS), () =>
        this.catalogue.write('edit', (sql, changed) => applyItem(sql, changed, item)),
      );
    } catch (error) {
      if (error instanceof RowLocked) return [];
      throw error;
    } finally {
      this.countQueued(item.skuId, -1);
    }
  }

  private countQueued(skuId: SkuId, change: number): void {
    const count = (this.queued.get(skuId) ?? 0) + change;
    if (count > 0) this.queued.set(skuId, count);
    else this.queued.delete(skuId);
  }
}

/** A 503 and not a refused item, because senders repeat a request after a 503, and take a refusal as final. */
function stillLocked(items: readonly BatchItem[]): RowLocked {
  const codes = items.slice(0, CODES_NAMED).map(({ skuCode }) => skuCode);
  const others = items.length > CODES_NAMED ? ` and ${items.length - CODES_NAMED} more` : '';
  return new RowLocked(undefined, `${codes.join(', ')}${others}. The other valid items are saved`);
}
