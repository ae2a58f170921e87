import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { isEqual } from 'es-toolkit';
import { HeldUnitsService } from '../../catalogue/allotments/held-units.service';
import { HistoryRepository } from '../../catalogue/history/history.repository';
import { nextSellingState } from '../../catalogue/skus/shelf-state';
import { SkusRepository } from '../../catalogue/skus/skus.repository';
import { NEW_SKU_STATE } from '../../catalogue/skus/skus.service';
import type { ChangeSet } from '../../changes/change-set';
import { idsOf, mustExist } from '../../database/row';
import type { PlannedVariant, SavePlan } from './plan-save';
import { findVariantChanges, sellingStateOf, type VariantChanges } from './variant-changes';
import { VariantDetailsSaver, type ChangedVariant } from './variant-details-saver';

export type SavedVariant = PlannedVariant & { id: SkuId };

const hasChanges = ({
  fields,
  addedSpecifications,
  droppedLinkIds,
  after,
  stored,
}: ChangedVariant): boolean =>
  Object.values(fields).some((value: unknown) => value !== undefined) ||
  addedSpecifications.length + droppedLinkIds.length > 0 ||
  !isEqual(after.values, stored?.variant.values);

/** Deletes, changes and creates a product's SKUs, in a number of statements that does not grow with them. */
@Injectable()
export class VariantsSaver {
  constructor(
    private readonly skus: SkusRepository,
    private readonly details: VariantDetailsSaver,
    private readonly heldUnits: HeldUnitsService,
    private readonly history: HistoryRepository,
  ) {}

  /** Returns every variant that the product now has. */
  async save(sql: Sql, changes: ChangeSet, spuId: number, plan: SavePlan): Promise<SavedVariant[]> {
    const planned = plan.variants.map((variant) => ({ ...variant, ...findVariantChanges(plan, variant) }));
    const kept = planned.flatMap((variant) =>
      variant.stored ? { ...variant, id: variant.stored.sku.id } : [],
    );
    const updated = kept.filter(hasChanges);

    await this.delete(sql, plan);
    await this.update(sql, updated);
    const created = await this.create(
      sql,
      spuId,
      planned.filter(({ stored }) => !stored),
    );
    const written = [...updated, ...created];
    await this.details.savePictures(sql, spuId, written);
    await this.details.saveSpecifications(sql, plan.product.category3Id, written);
    changes.addMany('sku', idsOf([...plan.deleted, ...written]));
    return [...kept, ...created];
  }

  private async delete(sql: Sql, { deleted }: SavePlan): Promise<void> {
    await this.history.record(
      sql,
      deleted.map((sku) => ({
        id: sku.id,
        before: sellingStateOf(sku),
        after: { ...sellingStateOf(sku), onSale: false },
      })),
    );
    await this.skus.delete(sql, idsOf(deleted));
  }

  private async update(sql: Sql, variants: readonly ChangedVariant[]): Promise<void> {
    // A SKU's first tracked stock is a warehouse count, which includes the units that flash sales hold.
    const firstCounts = await this.heldUnits.subtractHeldUnits(
      sql,
      variants.flatMap(({ id, stored, fields }) =>
        stored?.sku.stock === null ? { skuId: id, stock: fields.stock } : [],
      ),
    );
    const sellable = new Map(firstCounts.map(({ skuId, stock }) => [skuId, stock]));
    const updates = variants.map(({ id, stored, fields: sent }) => {
      const fields = { ...sent, stock: sellable.get(id) ?? sent.stock };
      const before = sellingStateOf(mustExist(stored).sku);
      const after = nextSellingState(before, fields);
      return { id, fields, shelf: after, before, after };
    });
    await this.skus.updateMany(sql, updates);
    await this.history.record(sql, updates);
  }

  private async create(
    sql: Sql,
    spuId: number,
    variants: readonly (PlannedVariant & VariantChanges)[],
  ): Promise<ChangedVariant[]> {
    const ids = await this.skus.createMany(
      sql,
      variants.map(({ fields }) => ({
        fields: { ...fields, spuId },
        shelf: nextSellingState(NEW_SKU_STATE, fields),
      })),
    );
    return variants.map((variant, index) => ({ ...variant, id: mustExist(ids[index]) }));
  }
}
