import type { LeftAlone } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { groupBy, isEqual, pick } from 'es-toolkit';
import type { ChangeSet } from '../../changes/change-set';
import { isDangling } from '../../database/references';
import type { RowsRepository } from '../../database/rows.repository';
import {
  fieldGroupOf,
  NAME_COLUMNS,
  type JournalEntry,
  type JournalledTable,
  type RowReference,
  type RowState,
  type RowStates,
} from '../journal/journal-entry';

/** How to revert one row that the import updated. */
export interface Reversion {
  id: number;
  current: RowState;
  /** The fields to put back. */
  fields: RowState;
  /** The changed fields as they were before the import, whether or not they are put back. */
  before: RowState;
}

/** The state of undoing one journal entry: its rows as they were when they were locked, and what has been left alone. */
export class UndoContext {
  readonly leftAlone: LeftAlone[] = [];

  constructor(
    readonly sql: Sql,
    readonly changes: ChangeSet,
    readonly entry: JournalEntry,
    private readonly lockedRows: ReadonlyMap<JournalledTable, RowStates>,
  ) {}

  /** Returns undefined for a row that did not exist when the undo began. */
  stateOf({ table, id }: RowReference): RowState | undefined {
    return this.lockedRows.get(table)?.get(id);
  }

  /** Reports to the caller that a row, or one of its fields, is not being undone. */
  leaveAlone(
    row: RowReference,
    cause: LeftAlone['cause'],
    field: string | null = null,
    state = this.stateOf(row),
  ): void {
    const { table, id } = row;
    const nameParts = [table === 'sku_info' && state?.['sku_code'], state?.[NAME_COLUMNS[table]]];
    this.leftAlone.push({ table, id, name: nameParts.filter(Boolean).join(' '), field, cause });
  }

  /** A field is put back if it still holds what the import wrote, and the row that it used to refer to still exists. */
  async planReversions(table: JournalledTable, rows: RowsRepository): Promise<Reversion[]> {
    const updates = this.entry.updated.filter((update) => update.table === table);
    const missing = await rows.findMissingReferences(
      this.sql,
      updates.map(({ before }) => before),
    );
    return updates.flatMap((update) => {
      const { id, before, after } = update;
      const current = this.stateOf(update);
      if (!current) {
        this.leaveAlone(update, 'deleted');
        return [];
      }
      const fields: RowState = {};
      for (const [group, members] of Object.entries(groupBy(Object.keys(before), fieldGroupOf))) {
        const isCurrent = (state: RowState): boolean =>
          members.every((field) => isEqual(current[field] ?? null, state[field]));
        if (isCurrent(before)) continue;
        if (!isCurrent(after)) this.leaveAlone(update, 'changed', group);
        else if (members.some((field) => isDangling(missing, before, field)))
          this.leaveAlone(update, 'blocked', group);
        else Object.assign(fields, pick(before, members));
      }
      return Object.keys(fields).length > 0 ? [{ id, current, fields, before }] : [];
    });
  }
}
