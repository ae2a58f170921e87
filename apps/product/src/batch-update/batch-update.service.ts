import type { BatchOutcome } from '@huojia/contracts';
import { Database, RowLockedError } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { partition, sortBy } from 'es-toolkit';
import { MAX_EDIT_IDS } from '../capture/announcer';
import { CatalogueWriter } from '../outbox/catalogue-writer';
import { applyFreeItems, matchItems, type ItemResult } from './apply-items';
import { checkItems, type BatchItem, type BatchUpdate } from './batch-item';
import { Turns, type Place } from './turns';

/** How long items wait for their locked rows, once the rest of the batch is saved. */
const LOCK_WAIT_MS = 10_000;
const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 200;
const CODES_NAMED = 10;

const codesOf = (items: readonly BatchItem[]): string[] => items.map(({ skuCode }) => skuCode);

@Injectable()
export class BatchUpdateService {
  private readonly turns = new Turns();

  constructor(
    private readonly database: Database,
    private readonly catalogue: CatalogueWriter,
  ) {}

  async update(batch: BatchUpdate): Promise<BatchOutcome> {
    const { items, refused } = checkItems(batch);
    const place = this.turns.join(codesOf(items));
    const results = await this.applyAll(items, place).finally(() => place.leave(codesOf(items)));

    const outcome: BatchOutcome = { updated: 0, unchanged: 0, unpriced: [], refused };
    for (const result of sortBy(results, ['index'])) {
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

  /** Items whose rows are free commit at once and the others are tried again, so a locked row delays only its own item. */
  private async applyAll(items: readonly BatchItem[], place: Place): Promise<ItemResult[]> {
    const results: ItemResult[] = [];
    let pending = items;
    let giveUpAt: number | undefined;
    for (let round = 0; ; round++) {
      results.push(...(await this.applyFree(pending.filter(({ skuCode }) => place.hasTurn(skuCode)))));
      const indexes = new Set(results.map(({ index }) => index));
      const [done, left] = partition(pending, ({ index }) => indexes.has(index));
      place.leave(codesOf(done));
      pending = left;
      if (pending.length === 0) return results;

      giveUpAt ??= performance.now() + LOCK_WAIT_MS;
      if (performance.now() >= giveUpAt) throw stillLocked(pending);
      await place.wait(Math.min(FIRST_PAUSE_MS * 2 ** round, LONGEST_PAUSE_MS));
    }
  }

  private async applyFree(items: readonly BatchItem[]): Promise<ItemResult[]> {
    const { matched, refused } = await matchItems(this.database, items);
    if (matched.length === 0) return refused;
    const lane = matched.length > MAX_EDIT_IDS ? 'bulk' : 'edit';
    const applied = await this.catalogue.write(lane, (sql, changed) => applyFreeItems(sql, changed, matched));
    return [...refused, ...applied];
  }
}

/** A 503 and not a refused item, because senders repeat a request after a 503, and take a refusal as final. */
function stillLocked(items: readonly BatchItem[]): RowLockedError {
  const named = codesOf(items.slice(0, CODES_NAMED)).join(', ');
  const others = items.length > CODES_NAMED ? ` and ${items.length - CODES_NAMED} more` : '';
  return new RowLockedError(undefined, `${named}${others}. The other valid items are saved`);
}
