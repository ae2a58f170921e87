import type { LeftAlone, SkuId, UndoOutcome } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { compact, invert, uniq } from 'es-toolkit';
import { COUNTER_COLUMNS } from '../../catalogue/skus/counter-columns';
import { SkusRepository } from '../../catalogue/skus/skus.repository';
import type { ChangeSet } from '../../changes/change-set';
import { idsOf } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import { BaselinesRepository } from '../gmall/baselines.repository';
import {
  areSameChoices,
  JOURNALLED_TABLES,
  type JournalEntry,
  type JournalledTable,
  type RowStates,
} from '../journal/journal-entry';
import { RowStatesRepository } from '../journal/row-states.repository';
import { VariantsService } from '../variants/variants.service';
import { ParentReverter } from './parent-reverter';
import { SkuReverter } from './sku-reverter';
import { UndoContext } from './undo-context';
import { UndoRepository } from './undo.repository';

/** Staff know a field by its column in a catalogue file, so the report uses those names. */
const FILE_COLUMNS: Partial<Record<string, string>> = {
  ...invert(COUNTER_COLUMNS),
  sku_code: 'sku',
  list_price: 'listPrice',
  spu_id: 'product',
  sku_name: 'title',
  tm_id: 'brand',
  category3_id: 'category',
  is_sale: 'onSale',
  sku_desc: 'description',
  pictures: 'images',
  spu_name: 'spuName',
  logo_url: 'brandLogo',
};

/** Reverts what one transaction of an import did, and leaves alone whatever has been changed or come into use since. */
@Injectable()
export class UndoService {
  constructor(
    private readonly repository: UndoRepository,
    private readonly states: RowStatesRepository,
    private readonly rows: RowsRepository,
    private readonly skus: SkusRepository,
    private readonly baselines: BaselinesRepository,
    private readonly variants: VariantsService,
    private readonly skuReverter: SkuReverter,
    private readonly parentReverter: ParentReverter,
  ) {}

  /** The steps run in an order that the foreign and unique keys allow. */
  async undoEntry(sql: Sql, changes: ChangeSet, entry: JournalEntry): Promise<Omit<UndoOutcome, 'isDone'>> {
    const context = new UndoContext(sql, changes, entry, await this.lockRows(sql, entry));
    const spuIds = uniq(compact(entry.choices.flatMap(({ before, after }) => [before?.spuId, after?.spuId])));
    await this.states.find(sql, 'spu_info', 'id', spuIds, 'lock');
    const { asImported, editedSkuIds } = await this.classifyChoices(context, spuIds);

    const removed = await this.skuReverter.deleteCreated(context, editedSkuIds);
    const createdIds = new Set(entry.created.flatMap(({ table, id }) => (table === 'sku_info' ? id : [])));
    for (const id of editedSkuIds)
      if (!createdIds.has(id)) context.leaveAlone({ table: 'sku_info', id }, 'changed', 'options');
    const revertedChoices = asImported.filter(({ skuId }) => !createdIds.has(skuId));
    const choiceSkuIds = revertedChoices.map(({ skuId }) => skuId);
    await this.rows.deleteWhereIn(sql, 'sku_sale_attr_value', 'sku_id', choiceSkuIds);

    await this.parentReverter.deleteCreated(context, 'first');
    const replacementValueIds = await this.parentReverter.revertAndRestore(context);
    const reverted = await this.skuReverter.revertUpdated(context);
    const restored = await this.skuReverter.restoreDeleted(context);
    await this.restoreChoices(sql, revertedChoices, replacementValueIds);
    await this.parentReverter.deleteCreated(context, 'final');

    // SKUs that were left alone must still be reachable in the variant picker.
    const derivedSpuIds = await this.repository.findSpuIdsWithDerivedAttributes(sql, spuIds);
    const rederivedIds = await this.variants.updateSaleAttributes(sql, [...derivedSpuIds], new Map());
    const siblingIds = uniq([...choiceSkuIds, ...rederivedIds]).filter((id) => !changes.has('sku', id));
    await this.skus.touch(sql, siblingIds);
    changes.addMany('sku', siblingIds);
    changes.addMany('spu', spuIds);
    await this.baselines.save(sql, entry.baselines);

    // The SKUs of a renamed brand, category or attribute are reindexed a page at a time, in order, with unchanged
    // revisions. The last of them gets a new revision, so that the caller can wait until search shows it.
    const lastSkuIds = await this.repository.findLastSkuIdsOfParents(sql, changes);
    await this.skus.touch(sql, lastSkuIds);
    return {
      removed: removed.length,
      reverted: reverted.length,
      restored: restored.length,
      leftAlone: await this.withFileColumnNames(sql, context.leftAlone),
      skus: [...removed, ...(await this.skus.findRevisions(sql, [...changes.ids('sku'), ...lastSkuIds]))],
    };
  }

  /** Locks children before parents, because single saves lock a SKU before its SPU. */
  private async lockRows(sql: Sql, entry: JournalEntry): Promise<Map<JournalledTable, RowStates>> {
    const locked = new Map<JournalledTable, RowStates>();
    for (const table of JOURNALLED_TABLES.toReversed()) {
      const ids = idsOf(
        [...entry.created, ...entry.updated, ...entry.deleted].filter((row) => row.table === table),
      );
      if (table === 'sku_info') ids.push(...entry.choices.map(({ skuId }) => skuId));
      locked.set(table, await this.states.find(sql, table, 'id', ids, 'lock'));
    }
    return locked;
  }

  /** Finds the SKUs whose sale values are still as the import left them, and those whose values staff have edited since. */
  private async classifyChoices(
    { sql, entry }: UndoContext,
    spuIds: readonly number[],
  ): Promise<{ asImported: JournalEntry['choices']; editedSkuIds: Set<SkuId> }> {
    const currentChoices = await this.states.findChoices(
      sql,
      'sku_id',
      entry.choices.map(({ skuId }) => skuId),
    );
    // Derived values change whenever a sibling is added or removed, which is not an edit.
    const derivedSpuIds = await this.repository.findSpuIdsWithDerivedAttributes(sql, spuIds);
    const edited = entry.choices.filter(({ skuId, before, after }) => {
      const current = currentChoices.get(skuId);
      return (
        current &&
        !areSameChoices(current, after) &&
        !areSameChoices(current, before) &&
        !derivedSpuIds.has(current.spuId)
      );
    });
    return {
      asImported: entry.choices.filter(({ skuId, after }) =>
        areSameChoices(currentChoices.get(skuId), after),
      ),
      editedSkuIds: new Set(edited.map(({ skuId }) => skuId)),
    };
  }

  private restoreChoices(
    sql: Sql,
    choices: JournalEntry['choices'],
    replacementValueIds: ReadonlyMap<number, number>,
  ): Promise<void> {
    const rows = choices.flatMap(
      ({ skuId, before }) =>
        before?.valueIds.map((valueId, index) => ({
          id: before.rowIds[index],
          sku_id: skuId,
          spu_id: before.spuId,
          sale_attr_value_id: replacementValueIds.get(valueId) ?? valueId,
        })) ?? [],
    );
    return this.repository.insertWherePossible(sql, 'sku_sale_attr_value', rows);
  }

  private async withFileColumnNames(sql: Sql, leftAlone: readonly LeftAlone[]): Promise<LeftAlone[]> {
    const attributeIdOf = ({ field }: LeftAlone): number =>
      Number(/^attr:(\d+)$/.exec(field ?? '')?.[1] ?? 0);
    const attributes = await this.states.find(
      sql,
      'base_attr_info',
      'id',
      uniq(compact(leftAlone.map(attributeIdOf))),
    );
    return leftAlone.map((item) => {
      const attribute = attributes.get(attributeIdOf(item));
      const field = attribute ? `attr:${String(attribute['attr_name'])}` : item.field;
      return { ...item, field: field && (FILE_COLUMNS[field] ?? field) };
    });
  }
}
