import { GMALL_UNIQUE_NAMES, withIdInName } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { differenceBy } from 'es-toolkit';
import { randomUUID } from 'node:crypto';
import { SpuPicturesRepository } from '../../catalogue/spus/spu-pictures.repository';
import { idsOf } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import {
  digestOfState,
  JOURNALLED_TABLES,
  SPU_CHILD_TABLES,
  type JournalEntry,
  type JournalledTable,
  type RowState,
} from '../journal/journal-entry';
import { RowStatesRepository } from '../journal/row-states.repository';
import type { Reversion, UndoContext } from './undo-context';
import { UndoRepository } from './undo.repository';

const PARENT_TABLES = JOURNALLED_TABLES.filter((table) => table !== 'sku_info');

/** Values and pictures that the undo leaves alone are not reported, because the report names the SKU that uses them. */
const isReported = (table: JournalledTable): boolean =>
  !SPU_CHILD_TABLES.includes(table) && table !== 'base_attr_value' && table !== 'base_sale_attr';

/** Undoes what an import did to everything but SKUs: categories, brands, attributes, and SPUs with their child rows. */
@Injectable()
export class ParentReverter {
  constructor(
    private readonly repository: UndoRepository,
    private readonly states: RowStatesRepository,
    private readonly rows: RowsRepository,
    private readonly spuPictures: SpuPicturesRepository,
  ) {}

  /**
   * Deletes the rows that the import created, unless they have been changed or are in use.
   * @param pass the first frees names for the rows that are about to be restored, and the final one reports what stays
   */
  async deleteCreated(context: UndoContext, pass: 'first' | 'final'): Promise<void> {
    const { sql, entry, changes } = context;
    const isAsCreated = (row: JournalEntry['created'][number]): boolean =>
      digestOfState(context.stateOf(row) ?? {}) === row.digest;
    const createdSpus = entry.created.filter(({ table }) => table === 'spu_info');
    // An SPU that stays keeps its pictures and sale attributes.
    const stayingSpuIds = new Set<unknown>([
      ...(await this.repository.findSpuIdsWithSkus(sql, idsOf(createdSpus))),
      ...idsOf(createdSpus.filter((spu) => !isAsCreated(spu))),
    ]);

    for (const table of PARENT_TABLES.toReversed()) {
      const created = entry.created.filter((row) => row.table === table && context.stateOf(row));
      const deletable = created.filter(
        (row) => isAsCreated(row) && !stayingSpuIds.has(context.stateOf(row)?.['spu_id']),
      );
      if (deletable.length > 0) {
        if (table === 'spu_image') await this.spuPictures.unlinkSkuImages(sql, idsOf(deletable));
        await this.repository.deleteUnused(sql, table, idsOf(deletable));
      }
      if (pass === 'first') continue;
      if (SPU_CHILD_TABLES.includes(table))
        for (const row of deletable) changes.addRow(table, context.stateOf(row) ?? {});
      if (!isReported(table)) continue;
      const remainingIds = await this.rows.findExistingIds(sql, table, idsOf(created));
      for (const row of created)
        if (remainingIds.has(row.id)) context.leaveAlone(row, isAsCreated(row) ? 'inUse' : 'changed');
    }
  }

  /**
   * Reverts the rows that the import updated, and restores those that it deleted.
   * @returns for each sale value that could not be restored, the id of the value that now has its name
   */
  async revertAndRestore(context: UndoContext): Promise<Map<number, number>> {
    const replacementValueIds = new Map<number, number>();
    for (const table of PARENT_TABLES) {
      await this.revertUpdated(context, table);
      for (const row of await this.restoreDeleted(context, table)) {
        if (isReported(table)) context.leaveAlone(row, 'blocked', null, row.before);
        if (table !== 'spu_sale_attr_value') continue;
        const replacementId = await this.repository.findSaleValueIdByName(context.sql, row.before);
        if (replacementId !== undefined) replacementValueIds.set(row.id, replacementId);
      }
    }
    return replacementValueIds;
  }

  private async revertUpdated(context: UndoContext, table: JournalledTable): Promise<void> {
    const reversions = await context.planReversions(table, this.rows);
    if (table === 'spu_info')
      await this.rows.updateMany(
        context.sql,
        table,
        reversions.map(({ id, fields }) => ({ id, columns: fields })),
      );
    else await this.revertOneByOne(context, table, reversions);
    for (const { id, current } of reversions) context.changes.addRow(table, { id, ...current });
  }

  /** Rows are reverted singly, because another row may have taken a unique name since. */
  private async revertOneByOne(
    context: UndoContext,
    table: JournalledTable,
    reversions: readonly Reversion[],
  ): Promise<void> {
    const [nameColumn] = GMALL_UNIQUE_NAMES[table] ?? [];
    const tryUpdate = async (id: number, fields: RowState): Promise<boolean> => {
      await this.repository.updateIfPossible(context.sql, table, id, fields);
      const state = (await this.states.find(context.sql, table, 'id', [id])).get(id);
      return Object.entries(fields).every(([column, value]) => state?.[column] === value);
    };
    // Temporary names come first, so that two rows can swap names.
    for (const { id, fields } of reversions)
      if (nameColumn && nameColumn in fields) await tryUpdate(id, { [nameColumn]: randomUUID() });
    for (const { id, current, fields } of reversions) {
      if (await tryUpdate(id, fields)) continue;
      context.leaveAlone({ table, id }, 'blocked', Object.keys(fields).join());
      if (!nameColumn || (await tryUpdate(id, { [nameColumn]: current[nameColumn] }))) continue;
      await tryUpdate(id, { [nameColumn]: withIdInName(current[nameColumn], id) });
    }
  }

  /** Returns the rows that could not be restored. */
  private async restoreDeleted(
    context: UndoContext,
    table: JournalledTable,
  ): Promise<JournalEntry['deleted']> {
    const { sql, entry, changes } = context;
    const deleted = entry.deleted.filter((row) => row.table === table && !context.stateOf(row));
    const rows = deleted.map(({ id, before }): RowState => ({ id, ...before }));
    await this.repository.insertWherePossible(
      sql,
      table,
      await this.withoutExistingPictures(sql, table, rows),
    );
    if (SPU_CHILD_TABLES.includes(table)) for (const { before } of deleted) changes.addRow(table, before);
    const restoredIds = await this.rows.findExistingIds(sql, table, idsOf(deleted));
    return deleted.filter(({ id }) => !restoredIds.has(id));
  }

  /** Staff may have put a picture back themselves, and no unique key would stop a duplicate. */
  private async withoutExistingPictures(
    sql: Sql,
    table: JournalledTable,
    rows: RowState[],
  ): Promise<RowState[]> {
    if (table !== 'spu_image' && table !== 'spu_poster') return rows;
    const keyOf = (row: RowState): string => JSON.stringify([row['spu_id'], row['img_url']]);
    const stored = await this.states.find(
      sql,
      table,
      'spu_id',
      rows.map((row) => row['spu_id']),
    );
    return differenceBy(rows, [...stored.values()], keyOf);
  }
}
