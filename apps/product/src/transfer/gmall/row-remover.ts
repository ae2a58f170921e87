import type { GmallRemoval, GmallRemovalOutcome, GmallRow, GmallTable } from '@huojia/contracts';
import { problem, wordFileProblem } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { currentLanguage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { partition, union } from 'es-toolkit';
import { HeldUnitsService } from '../../catalogue/allotments/held-units.service';
import { SkusRepository } from '../../catalogue/skus/skus.repository';
import type { ReferencedTable } from '../../catalogue/usage/usage.repository';
import { UsageService } from '../../catalogue/usage/usage.service';
import { idsOf, type ReadMode } from '../../database/row';
import type { ImportTransaction } from '../journal/journalled-writer';
import { BaselinesRepository, DELETED_IN_GMALL } from './baselines.repository';
import { displayNameOf, type RowWithChildren } from './gmall-rows';
import { LocalStateReader, type LocalState } from './local-state-reader';
import { fieldsOf, isEditedHere } from './merge-fields';
import { RowWriter } from './row-writer';

interface RemovalPlan {
  local: LocalState;
  deletable: GmallRow[];
  edited: RowWithChildren[];
  outcome: GmallRemovalOutcome;
}

/** Deletes rows that are gone from gmall, unless they were edited here or are in use. */
@Injectable()
export class RowRemover {
  constructor(
    private readonly reader: LocalStateReader,
    private readonly writer: RowWriter,
    private readonly baselines: BaselinesRepository,
    private readonly skus: SkusRepository,
    private readonly heldUnits: HeldUnitsService,
    private readonly usage: UsageService,
  ) {}

  /** A dry run does not check whether the rows are in use, because the rows that use them may be deleted first. */
  async preview(sql: Sql, removal: GmallRemoval): Promise<GmallRemovalOutcome> {
    return (await this.plan(sql, removal, 'read')).outcome;
  }

  async remove(transaction: ImportTransaction, removal: GmallRemoval): Promise<GmallRemovalOutcome> {
    const { sql, changes } = transaction;
    const { table } = removal;
    const { local, deletable, edited, outcome } = await this.plan(sql, removal, 'lock');
    const deletedIds = new Set(idsOf(deletable));
    await this.writer.trackInJournal(transaction, table, [...deletedIds]);
    if (table === 'sku_info') {
      outcome.skus = await this.skus.deleteAndReturnRevisions(sql, [...deletedIds]);
      for (const row of deletable) changes.addRow(table, row);
    } else {
      for (const { id } of deletable) {
        const rejection = await this.usage.deleteIfUnused(sql, table as ReferencedTable, id, table);
        if (!rejection) continue;
        deletedIds.delete(id);
        outcome.kept.push(toKept(table, id, local, 'inUse'));
      }
    }
    await this.baselines.saveChanged(transaction, local.baselines, [
      ...[...deletedIds].map((id) => ({ table, id, digests: null })),
      ...edited.map(({ row }) => ({ table, id: row.id, digests: DELETED_IN_GMALL })),
    ]);
    return { ...outcome, deleted: deletedIds.size };
  }

  private async plan(
    sql: Sql,
    { table, ids, overwrite }: GmallRemoval,
    mode: ReadMode,
  ): Promise<RemovalPlan> {
    const local = await this.reader.read(sql, table, ids, mode);
    const imported = [...local.rows.values()].filter(({ row }) => !local.isLocalRow(table, row.id));
    const [edited, unedited] = partition(imported, (ours) => !overwrite && hasLocalEdits(table, ours, local));
    const rows = unedited.map(({ row }) => row);
    const inSales = await this.heldUnits.findUndeletable(sql, table === 'sku_info' ? idsOf(rows) : []);
    const deletable = rows.filter(({ id }) => !inSales.has(id));
    const outcome: GmallRemovalOutcome = {
      deleted: deletable.length,
      kept: [...inSales.keys()].map((id) => toKept(table, id, local, 'inSale')),
      conflicts: edited.map((ours) => ({
        table,
        line: ours.row.id,
        column: null,
        shop: displayNameOf(table, ours),
        source: null,
      })),
      skus: [],
    };
    return { local, deletable, edited, outcome };
  }
}

function toKept(
  table: GmallTable,
  id: number,
  local: LocalState,
  cause: 'inUse' | 'inSale',
): GmallRemovalOutcome['kept'][number] {
  const row = local.rows.get(id);
  const kept = problem('import.gmallRowKept', {
    table,
    id,
    name: row ? displayNameOf(table, row) : '',
    cause,
  });
  const error = wordFileProblem(kept, { language: currentLanguage() });
  return { id, reason: error.message, error };
}

function hasLocalEdits(table: GmallTable, ours: RowWithChildren, local: LocalState): boolean {
  const fields = fieldsOf(table, ours);
  const base = local.baseOf(ours, new Map());
  const importedFields = Object.keys(JSON.parse(local.baselines.get(ours.row.id) ?? '{}') as object);
  return union([...fields.keys()], importedFields).some((name) =>
    isEditedHere(name, fields, base, local.isLocalRow),
  );
}
