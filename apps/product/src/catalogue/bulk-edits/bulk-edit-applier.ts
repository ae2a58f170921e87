import type { BulkField, SkuId } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { isEqual } from 'es-toolkit';
import { MAX_EDIT_IDS, type ChangeSet } from '../../changes/change-set';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { RowsRepository } from '../../database/rows.repository';
import { BrandAndCategoryValidator } from '../spus/brand-and-category-validator';
import { BulkEditItemsRepository, type PendingItem } from './bulk-edit-items.repository';
import type { StoredEdit } from './bulk-edits.repository';
import { EditableSkusRepository } from './editable-skus.repository';
import { findObstacle, valueOf } from './plan-item';
import { SkuValueWriter, type ValueWrite } from './sku-value-writer';

const SKUS_PER_TRANSACTION = 500;

/** Gives SKUs the values that were previewed, but only while they still have the values that the preview saw. */
@Injectable()
export class BulkEditApplier {
  constructor(
    private readonly catalogue: CatalogueWriter,
    private readonly items: BulkEditItemsRepository,
    private readonly skus: EditableSkusRepository,
    private readonly writer: SkuValueWriter,
    private readonly rows: RowsRepository,
    private readonly validator: BrandAndCategoryValidator,
  ) {}

  /**
   * Applies the next pending items in one transaction. An item whose row is locked stays pending.
   * @returns the SKU after which to go on, or undefined at the end of the items
   */
  applyBatch(edit: StoredEdit, afterSkuId: SkuId, itemCount: number): Promise<SkuId | undefined> {
    return this.catalogue.write(itemCount > MAX_EDIT_IDS ? 'bulk' : 'edit', async (sql, changes) => {
      const items = await this.items.lockPending(sql, edit.id, afterSkuId, SKUS_PER_TRANSACTION);
      if (await this.isTargetDeleted(sql, edit.field, items)) {
        const reason = problem('bulkEdit.targetDeleted', {});
        await this.items.markSkipped(sql, edit.id, new Map(items.map(({ skuId }) => [skuId, reason])));
      } else await this.apply(sql, changes, edit, items);
      return items[SKUS_PER_TRANSACTION - 1]?.skuId;
    });
  }

  private async apply(
    sql: Sql,
    changes: ChangeSet,
    edit: StoredEdit,
    items: readonly PendingItem[],
  ): Promise<void> {
    const skuIds = items.map(({ skuId }) => skuId);
    const locked = new Map((await this.skus.lockAvailable(sql, skuIds)).map((sku) => [sku.id, sku]));
    const busyIds = await this.rows.findExistingIds(
      sql,
      'sku_info',
      skuIds.filter((id) => !locked.has(id)),
    );

    const writes: ValueWrite[] = [];
    const skipped = new Map<SkuId, Problem>();
    for (const { skuId, from, to } of items) {
      const sku = locked.get(skuId);
      if (!sku) {
        if (!busyIds.has(skuId)) skipped.set(skuId, problem('bulkEdit.deletedSincePreview', {}));
        continue;
      }
      const obstacle = isEqual(valueOf(sku, edit.field), from)
        ? findObstacle(sku, edit.field, to)
        : problem('bulkEdit.changedSincePreview', { skuName: sku.skuName });
      if (obstacle) skipped.set(skuId, obstacle);
      else writes.push({ sku, to });
    }
    const saved = await this.writer.write(sql, changes, edit, writes);
    await this.items.markUpdated(
      sql,
      edit.id,
      saved.map(({ sku }) => sku.id),
    );
    await this.items.markSkipped(sql, edit.id, skipped);
  }

  private async isTargetDeleted(
    sql: Sql,
    field: BulkField,
    [first]: readonly PendingItem[],
  ): Promise<boolean> {
    if (typeof first?.to !== 'number' || (field !== 'brand' && field !== 'category')) return false;
    const target = field === 'brand' ? { tmId: first.to } : { category3Id: first.to };
    return (await this.validator.check(sql, target)) !== undefined;
  }
}
