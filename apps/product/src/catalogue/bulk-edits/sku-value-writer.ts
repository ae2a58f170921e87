import { toCents, type BulkField, type BulkValue } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import type { ChangeSet } from '../../changes/change-set';
import { RowsRepository } from '../../database/rows.repository';
import { HeldUnitsService } from '../allotments/held-units.service';
import { HistoryRepository } from '../history/history.repository';
import { nextSellingState, type SellingState } from '../skus/shelf-state';
import { SkusRepository } from '../skus/skus.repository';
import { toTagsColumn } from '../skus/tags-column';
import { SpusRepository } from '../spus/spus.repository';
import type { StoredEdit } from './bulk-edits.repository';
import { EditableSkusRepository } from './editable-skus.repository';
import type { EditableSku } from './plan-item';

/** A locked SKU, and the value that it gets. */
export interface ValueWrite {
  sku: EditableSku;
  to: BulkValue;
}

/** Saves a bulk edit's values in the caller's transaction, by the same rules as the save of one SKU. */
@Injectable()
export class SkuValueWriter {
  constructor(
    private readonly skus: SkusRepository,
    private readonly editableSkus: EditableSkusRepository,
    private readonly spus: SpusRepository,
    private readonly rows: RowsRepository,
    private readonly heldUnits: HeldUnitsService,
    private readonly history: HistoryRepository,
  ) {}

  /** Returns the writes that it saved. It leaves out those that need an SPU which another transaction has locked. */
  async write(
    sql: Sql,
    changes: ChangeSet,
    { field, actor }: StoredEdit,
    writes: readonly ValueWrite[],
  ): Promise<ValueWrite[]> {
    const lockedSpuIds = await this.spus.lockAvailable(
      sql,
      spuIdsOf(writes.filter((write) => needsSpuLock(field, write))),
    );
    const ready = writes.filter((write) => !needsSpuLock(field, write) || lockedSpuIds.has(write.sku.spuId));
    if (ready.length === 0) return [];

    if (field === 'tags') await this.saveTags(sql, ready);
    else if (field === 'brand') await this.saveReference(sql, 'tm_id', ready);
    else if (field === 'category') await this.saveReference(sql, 'category3_id', ready);
    else await this.saveSellingStates(sql, field, ready, actor ?? undefined);
    for (const { sku } of ready) changes.addSku(sku);
    return ready;
  }

  private saveTags(sql: Sql, writes: readonly ValueWrite[]): Promise<void> {
    return this.rows.updateMany(
      sql,
      'sku_info',
      writes.map(({ sku, to }) => ({ id: sku.id, columns: { tags: toTagsColumn(to as string[]) } })),
    );
  }

  /** A product follows once all of its SKUs have moved, so that its next variant does not get the old value. */
  private async saveReference(
    sql: Sql,
    column: 'tm_id' | 'category3_id',
    writes: readonly ValueWrite[],
  ): Promise<void> {
    const columns = { [column]: writes[0]?.to };
    await this.rows.updateMany(
      sql,
      'sku_info',
      writes.map(({ sku }) => ({ id: sku.id, columns })),
    );
    const spuIds = await this.editableSkus.findSpusLeftBehind(sql, spuIdsOf(writes), column, columns[column]);
    await this.rows.updateMany(
      sql,
      'spu_info',
      spuIds.map((id) => ({ id, columns })),
    );
  }

  private async saveSellingStates(
    sql: Sql,
    field: BulkField,
    writes: readonly ValueWrite[],
    actor: string | undefined,
  ): Promise<void> {
    const updates = writes.map((write) => ({
      id: write.sku.id,
      before: write.sku,
      after: stateAfter(field, write),
    }));
    // A SKU's first tracked stock is a warehouse count, which includes the units that flash sales hold.
    const firstCounts = updates.filter(({ before, after }) => before.stock === null && after.stock !== null);
    const sellable = await this.heldUnits.subtractHeldUnits(
      sql,
      firstCounts.map(({ id, after }) => ({ skuId: id, stock: after.stock, after })),
    );
    for (const { stock, after } of sellable) after.stock = stock;
    await this.skus.updateSellingStates(sql, updates);
    await this.history.record(sql, updates, actor);
  }
}

const spuIdsOf = (writes: readonly ValueWrite[]): number[] => uniq(writes.map(({ sku }) => sku.spuId));

function stateAfter(field: BulkField, { sku, to }: ValueWrite): SellingState {
  if (field === 'price') return nextSellingState(sku, { price: toCents(Number(to)) });
  if (field === 'stock') return nextSellingState(sku, { stock: to as number | null });
  return field === 'shelf' ? nextSellingState(sku, { isSale: to === 'onSale' }) : sku;
}

/** A new shelf state changes the variant pickers of the SKU's siblings, and a brand or category may change the SPU. */
function needsSpuLock(field: BulkField, write: ValueWrite): boolean {
  return field === 'brand' || field === 'category' || stateAfter(field, write).onSale !== write.sku.onSale;
}
