import { GMALL_CHILDREN, type GmallRow, type GmallTable } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { HistoryRepository } from '../../catalogue/history/history.repository';
import { trackedFieldsOf, type TrackedFields } from '../../catalogue/history/tracked-fields';
import { idsOf } from '../../database/row';
import type { JournalledTable } from '../journal/journal-entry';
import type { ImportTransaction } from '../journal/journalled-writer';
import type { RowWithChildren } from './gmall-rows';
import { GmallRowsRepository } from './gmall-rows.repository';
import { withOurShelfState } from './gmall-shelf-state';
import { LocalChoicesRepository } from './local-choices.repository';
import type { LocalState } from './local-state-reader';
import { RowDiffer, type RowDiff, type RowUpdate } from './row-differ';

/** Saves the planned rows of a gmall page, and adds them to the undo journal, the history and the change set. */
@Injectable()
export class RowWriter {
  constructor(
    private readonly differ: RowDiffer,
    private readonly gmallRows: GmallRowsRepository,
    private readonly localChoices: LocalChoicesRepository,
    private readonly history: HistoryRepository,
  ) {}

  async write(
    transaction: ImportTransaction,
    table: GmallTable,
    wanted: readonly RowWithChildren[],
    local: LocalState,
  ): Promise<RowDiff> {
    const { sql, changes, journal } = transaction;
    const spuIds = table === 'spu_info' ? wanted.map(({ row }) => row.id) : [];
    const localChoices = await this.localChoices.find(sql, spuIds, local.ranges.get('sku_sale_attr_value'));

    const ownerColumn = GMALL_CHILDREN[table]?.column ?? '';
    const addedChildren = new Map<GmallTable, GmallRow[]>();
    const diff = await this.differ.diff(sql, table, wanted, local, async (child, { deleted, added }) => {
      await this.trackInJournal(
        transaction,
        table,
        deleted.map((row) => Number(row[ownerColumn])),
      );
      await this.gmallRows.deleteChildren(sql, child, deleted);
      for (const row of deleted) changes.addRow(child, row);
      if (child === 'spu_image') for (const row of added) changes.addRow(child, row);
      addedChildren.set(child, added);
    });

    const { created, updates, displaced } = diff;
    const updated = updates.map(({ after }) => after);
    await this.trackInJournal(transaction, table, idsOf([...displaced, ...updated]));
    if (table === 'sku_info') {
      await journal.trackChoices([...created, ...updated].map((row) => Number(row['spu_id'])));
      await this.recordHistory(sql, updates);
    }
    if (table === 'base_attr_value') await this.unlinkMovedValues(transaction, updates);
    await this.gmallRows.update(sql, table, displaced);
    await this.gmallRows.update(sql, table, updated);
    await this.gmallRows.insert(sql, table, created);
    for (const [child, rows] of addedChildren) await this.gmallRows.insert(sql, child, rows);
    await this.localChoices.restore(sql, localChoices);

    // A new row needs no event unless it is a SKU, because no search result or item page shows it yet.
    const shown = [
      ...displaced,
      ...updates.flatMap(({ before, after }) => [before, after]),
      ...(table === 'sku_info' ? created : []),
    ];
    for (const row of shown) changes.addRow(table, row);
    return diff;
  }

  /** Tracks the rows, and every row that changes or is deleted with them. */
  async trackInJournal(
    { sql, journal }: ImportTransaction,
    table: GmallTable,
    ids: readonly number[],
  ): Promise<void> {
    if (table === 'spu_info') return journal.trackProducts(ids);
    await journal.track(table as JournalledTable, ids);
    if (table === 'base_attr_info') await journal.trackWhere('base_attr_value', 'attr_id', ids);
    if (table === 'sku_info') await journal.trackChoices(await this.gmallRows.findSpuIdsOfSkus(sql, ids));
  }

  /** Clears the stock, codes and counters of SKUs whose ids gmall now uses for different goods. */
  async resetReplacedSkus(sql: Sql, replaced: readonly RowUpdate[]): Promise<void> {
    if (replaced.length === 0) return;
    await this.gmallRows.clearLocalColumns(sql, idsOf(replaced));
    await this.history.record(
      sql,
      replaced.map((update) => ({
        id: update.id,
        before: trackedFieldsAfter(update),
        after: trackedFieldsOf(withOurShelfState(update.after)),
      })),
    );
  }

  private recordHistory(sql: Sql, updates: readonly RowUpdate[]): Promise<void> {
    return this.history.record(
      sql,
      updates.map((update) => ({
        id: update.id,
        before: trackedFieldsOf(withOurShelfState(update.before)),
        after: trackedFieldsAfter(update),
      })),
    );
  }

  /** A foreign key ties a SKU's value to its attribute, so SKUs must lose a value before it moves to another attribute. */
  private async unlinkMovedValues(
    transaction: ImportTransaction,
    updates: readonly RowUpdate[],
  ): Promise<void> {
    for (const { id, before, after } of updates)
      if (before['attr_id'] !== after['attr_id'])
        await this.gmallRows.unlinkValue(transaction, Number(before['attr_id']), id);
  }
}

/** gmall has no stock, so an update keeps the stored one. */
function trackedFieldsAfter({ before, after }: RowUpdate): TrackedFields {
  return trackedFieldsOf({ ...withOurShelfState(after), stock: before['stock'] });
}
