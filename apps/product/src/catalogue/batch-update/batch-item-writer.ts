import { Rejection } from '@huojia/contracts';
import { IdempotentRequests } from '@huojia/platform/idempotency';
import type { Sql } from '@huojia/platform/mysql';
import { currentIdempotency, SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { MAX_EDIT_IDS, type ChangeSet } from '../../changes/change-set';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import type { Settings } from '../../settings';
import { HeldUnitsService } from '../allotments/held-units.service';
import { HistoryRepository } from '../history/history.repository';
import { SkusRepository } from '../skus/skus.repository';
import { SpusRepository } from '../spus/spus.repository';
import type { ItemResult, MatchedItem } from './batch-item';
import { differ, planUpdates, type PlannedUpdate } from './plan-updates';

/** Makes one attempt at saving a batch's items. It never waits for a SKU's lock, and locks only the rows that it changes. */
@Injectable()
export class BatchItemWriter {
  constructor(
    private readonly catalogue: CatalogueWriter,
    private readonly skus: SkusRepository,
    private readonly spus: SpusRepository,
    private readonly heldUnits: HeldUnitsService,
    private readonly history: HistoryRepository,
    private readonly requests: IdempotentRequests,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /**
   * An item whose SKU or SPU another transaction has locked gets no result. With an idempotency key, the results commit with
   * the changes, and an item that has a result from any earlier attempt is not applied again.
   *
   * @param rejected the results that are known without a lock
   */
  async writeUnlocked(
    items: readonly MatchedItem[],
    rejected: readonly ItemResult[],
  ): Promise<ItemResult[] | Rejection> {
    if (items.length === 0 && (!currentIdempotency() || rejected.length === 0)) return [...rejected];
    return this.catalogue.write(items.length > MAX_EDIT_IDS ? 'bulk' : 'edit', async (sql, changes) => {
      const earlier = (await this.requests.lockResult<ItemResult[]>(sql)) ?? [];
      if (earlier instanceof Rejection) return earlier;
      const done = new Set(earlier.map(({ index }) => index));
      const isNew = ({ index }: { index: number }): boolean => !done.has(index);
      const added = [...rejected.filter(isNew), ...(await this.save(sql, changes, items.filter(isNew)))];
      const results = [...earlier, ...added];
      if (added.length > 0) await this.requests.saveResult(sql, results);
      return results;
    });
  }

  private async save(sql: Sql, changes: ChangeSet, items: readonly MatchedItem[]): Promise<ItemResult[]> {
    const skus = await this.skus.lockAvailable(
      sql,
      items.map(({ skuId }) => skuId),
    );
    const sellable = await this.heldUnits.subtractHeldUnits(sql, items);
    const planned = planUpdates(sellable, skus, this.settings.PRICE_GUARD_FACTOR);
    const lockedSpuIds = await this.spus.lockAvailable(
      sql,
      planned.filter(needsSpuLock).map(({ before }) => before.spuId),
    );
    const ready = planned.filter((update) => !needsSpuLock(update) || lockedSpuIds.has(update.before.spuId));

    const updates = ready.filter(({ before, after }) => differ(before, after));
    await this.skus.updateSellingStates(sql, updates);
    await this.history.record(sql, updates);
    for (const { before } of updates) changes.addSku(before);
    return ready.flatMap(({ results }) => results);
  }
}

/** A new shelf state also changes the variant pickers of the SKU's siblings. */
function needsSpuLock({ before, after }: PlannedUpdate): boolean {
  return before.onSale !== after.onSale;
}
