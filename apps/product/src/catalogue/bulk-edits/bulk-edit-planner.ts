import { MAX_BULK_SKUS, Rejection, type NewBulkEdit } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { chunk, uniq } from 'es-toolkit';
import { SkuListRepository } from '../skus/sku-list.repository';
import { BrandAndCategoryValidator } from '../spus/brand-and-category-validator';
import { BulkEditItemsRepository } from './bulk-edit-items.repository';
import { BulkEditsRepository, type PreviewCounts } from './bulk-edits.repository';
import { EditableSkusRepository } from './editable-skus.repository';
import { fieldOf, planItem } from './plan-item';

const SKUS_PER_STEP = 1000;

/** Stores the value that each chosen SKU will get. It locks no SKU, and changes none. */
@Injectable()
export class BulkEditPlanner {
  constructor(
    private readonly database: Database,
    private readonly edits: BulkEditsRepository,
    private readonly items: BulkEditItemsRepository,
    private readonly skus: EditableSkusRepository,
    private readonly list: SkuListRepository,
    private readonly validator: BrandAndCategoryValidator,
  ) {}

  /** Returns the id of the new preview. */
  async plan({ ids = [], filter, change }: NewBulkEdit): Promise<number | Rejection> {
    const rejection = await this.validator.check(this.database, change);
    if (rejection) return rejection;
    const skuIds = filter ? await this.list.findAllIds(filter, MAX_BULK_SKUS + 1) : uniq(ids);
    if (skuIds.length > MAX_BULK_SKUS)
      return new Rejection(problem('selection.tooManySkus', { max: MAX_BULK_SKUS }, 'filter'));

    const editId = await this.edits.create({
      field: fieldOf(change),
      pricePercent: change.pricePercent ?? null,
    });
    const counts: PreviewCounts = { unchanged: 0, largePriceChanges: 0, withdrawals: 0 };
    // Rows are inserted fastest in the order of their primary key.
    for (const batch of chunk(
      skuIds.toSorted((one, other) => one - other),
      SKUS_PER_STEP,
    )) {
      const skus = await this.skus.findByIds(batch);
      const items = skus.flatMap((sku) => planItem(sku, change) ?? []);
      await this.items.add(editId, items);
      counts.unchanged += skus.length - items.length;
      counts.largePriceChanges += items.filter(({ warning }) => warning === 'largePriceChange').length;
      counts.withdrawals += items.filter(({ warning }) => warning === 'withdrawal').length;
    }
    await this.edits.finishPlanning(editId, counts);
    return editId;
  }
}
