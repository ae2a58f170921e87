import type { SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { MAX_EDIT_IDS, type ChangeSet } from '../../changes/change-set';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { HeldUnitsService } from '../allotments/held-units.service';
import { HistoryRepository } from '../history/history.repository';
import { describeListPriceClash } from '../prices/price-in-force';
import { nextSellingState, type SellingState } from '../skus/shelf-state';
import { SkusRepository, type LockedSku } from '../skus/skus.repository';
import { SpusRepository } from '../spus/spus.repository';
import type { BatchItem } from './batch-item';

const MAX_IDS_NAMED = 3;

export type ItemResult = { index: number } & (
  { outcome: 'updated' | 'unchanged'; isUnpriced: boolean } | { outcome: 'rejected'; reason: string }
);

type MatchedItem = BatchItem & { skuId: SkuId };

interface PlannedUpdate {
  id: SkuId;
  index: number;
  before: LockedSku;
  after: SellingState;
  /** Why the item is rejected, if it is. */
  problem?: string;
}

/** Makes one attempt at saving a batch's items. It never waits for a lock, and locks only the rows that it changes. */
@Injectable()
export class BatchItemWriter {
  constructor(
    private readonly database: Database,
    private readonly catalogue: CatalogueWriter,
    private readonly skus: SkusRepository,
    private readonly spus: SpusRepository,
    private readonly heldUnits: HeldUnitsService,
    private readonly history: HistoryRepository,
  ) {}

  /** An item whose SKU or SPU another transaction has locked gets no result. */
  async writeUnlocked(items: readonly BatchItem[]): Promise<ItemResult[]> {
    const { matched, rejected } = await this.matchByCode(items);
    if (matched.length === 0) return rejected;
    const lane = matched.length > MAX_EDIT_IDS ? 'bulk' : 'edit';
    const saved = await this.catalogue.write(lane, (sql, changes) => this.save(sql, changes, matched));
    return [...rejected, ...saved];
  }

  private async matchByCode(
    items: readonly BatchItem[],
  ): Promise<{ matched: MatchedItem[]; rejected: ItemResult[] }> {
    const found = await this.skus.countByCodes(
      this.database,
      items.map(({ skuCode }) => skuCode),
    );
    // The database ignores spaces at the end of a code, and an item's code is trimmed.
    const byCode = new Map(found.map((row) => [row.code.trimEnd(), row]));
    const matched: MatchedItem[] = [];
    const rejected: ItemResult[] = [];
    for (const item of items) {
      const match = byCode.get(item.skuCode);
      if (match?.count === 1) {
        matched.push({ ...item, skuId: match.id });
        continue;
      }
      const reason = match ? await this.describeAmbiguousCode(match) : 'skuCode: no SKU has this code';
      rejected.push({ index: item.index, outcome: 'rejected', reason });
    }
    return { matched, rejected };
  }

  private async describeAmbiguousCode({ code, count }: { code: string; count: number }): Promise<string> {
    const ids = await this.skus.findIdsByCode(this.database, code, MAX_IDS_NAMED);
    const named = ids.join(', ') + (count > MAX_IDS_NAMED ? '…' : '');
    return `skuCode: ${count} stored SKUs have this code (ids ${named}). Change them by id, with updateSkuInfo`;
  }

  private async save(sql: Sql, changes: ChangeSet, items: readonly MatchedItem[]): Promise<ItemResult[]> {
    const skus = await this.skus.lockAvailable(
      sql,
      items.map(({ skuId }) => skuId),
    );
    const checked = planUpdates(await this.heldUnits.subtractHeldUnits(sql, items), skus);
    const rejected = checked.flatMap(({ index, problem }): ItemResult[] =>
      problem === undefined ? [] : [{ index, outcome: 'rejected', reason: problem }],
    );
    const planned = checked.filter(({ problem }) => problem === undefined);
    const lockedSpuIds = await this.spus.lockAvailable(
      sql,
      planned.filter(needsSpuLock).map(({ before }) => before.spuId),
    );
    const ready = planned.filter((update) => !needsSpuLock(update) || lockedSpuIds.has(update.before.spuId));

    const updates = ready.filter(isChange);
    await this.skus.updateSellingStates(sql, updates);
    await this.history.record(sql, updates);
    for (const { before } of updates) changes.addSku(before);
    const saved = ready.map((update): ItemResult => ({
      index: update.index,
      outcome: isChange(update) ? 'updated' : 'unchanged',
      isUnpriced: update.after.awaitsPrice && update.after.price === 0,
    }));
    return [...rejected, ...saved];
  }
}

/** Skips an item whose SKU could not be locked, or has been given another code since it was matched. */
function planUpdates(items: readonly MatchedItem[], skus: readonly LockedSku[]): PlannedUpdate[] {
  const byId = new Map(skus.map((sku) => [sku.id, sku]));
  return items.flatMap((item) => {
    const before = byId.get(item.skuId);
    if (before?.skuCode?.trimEnd() !== item.skuCode) return [];
    const after = nextSellingState(before, item);
    // An ERP that sends no list price may raise a price above the stored one.
    const problem = item.listPrice === undefined ? undefined : describeListPriceClash(after);
    return { id: before.id, index: item.index, before, after, problem };
  });
}

/** A new shelf state also changes the variant pickers of the SKU's siblings. */
function needsSpuLock({ before, after }: PlannedUpdate): boolean {
  return before.onSale !== after.onSale;
}

function isChange({ before, after }: PlannedUpdate): boolean {
  return (['price', 'listPrice', 'stock', 'onSale', 'awaitsPrice'] as const).some(
    (field) => before[field] !== after[field],
  );
}
