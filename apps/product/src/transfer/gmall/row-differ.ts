import {
  GMALL_CHILDREN,
  GMALL_UNIQUE_NAMES,
  withIdInName,
  type GmallRow,
  type GmallTable,
} from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { unionBy, uniq } from 'es-toolkit';
import { idsOf } from '../../database/row';
import { isSameRow, type RowWithChildren } from './gmall-rows';
import { GmallRowsRepository } from './gmall-rows.repository';
import { isInRange, type IdRange } from './id-ranges.repository';
import type { LocalState } from './local-state-reader';

export interface RowUpdate {
  id: number;
  before: GmallRow;
  after: GmallRow;
}

/** The writes that make the stored rows of one table equal to the wanted ones. */
export interface RowDiff {
  wantedIds: number[];
  created: GmallRow[];
  /** It includes the rows of which only child rows differ. */
  updates: RowUpdate[];
  /** Rows of gmall that are renamed to free a unique name. */
  displaced: GmallRow[];
}

/** A child row that differs is deleted and inserted again, which no unique key can block. */
interface ChildDiff {
  deleted: GmallRow[];
  added: GmallRow[];
}

/** Receives each child table's differences before the next child table is read, since deletions cascade. */
export type ChildDiffHandler = (table: GmallTable, diff: ChildDiff) => Promise<void>;

/** Compares the stored rows with the rows as they should be after a gmall page is imported. */
@Injectable()
export class RowDiffer {
  constructor(private readonly gmallRows: GmallRowsRepository) {}

  async diff(
    sql: Sql,
    table: GmallTable,
    wanted: readonly RowWithChildren[],
    local: LocalState,
    onChildDiff?: ChildDiffHandler,
  ): Promise<RowDiff> {
    const { rows, displaced } = await this.resolveNameClashes(
      sql,
      table,
      wanted.map(({ row }) => row),
      local.ranges.get(table),
    );
    const wantedIds = idsOf(rows);
    const { column = '', tables = [] } = GMALL_CHILDREN[table] ?? {};
    const idsWithChangedChildren = new Set<unknown>();
    for (const child of tables) {
      const diff = await this.diffChildren(
        sql,
        child,
        { column, ids: wantedIds },
        wanted.flatMap(({ children }) => children[child] ?? []),
      );
      for (const row of [...diff.deleted, ...diff.added]) idsWithChangedChildren.add(row[column]);
      await onChildDiff?.(child, diff);
    }
    const updates = rows.flatMap((after) => {
      const before = local.rows.get(after.id)?.row;
      const isUpdated = before && (idsWithChangedChildren.has(after.id) || !isSameRow(table, before, after));
      return isUpdated ? { id: after.id, before, after } : [];
    });
    return { wantedIds, created: rows.filter(({ id }) => !local.rows.has(id)), updates, displaced };
  }

  private async diffChildren(
    sql: Sql,
    table: GmallTable,
    owner: { column: string; ids: readonly number[] },
    wanted: readonly GmallRow[],
  ): Promise<ChildDiff> {
    const ofOwners = await this.gmallRows.find(sql, table, owner.column, owner.ids);
    // gmall may have moved a child row to another owner.
    const withWantedIds = await this.gmallRows.find(sql, table, 'id', idsOf(wanted));
    const stored = unionBy(ofOwners, withWantedIds, ({ id }) => id);
    const storedById = new Map(stored.map((row) => [row.id, row]));
    const wantedById = new Map(wanted.map((row) => [row.id, row]));
    return {
      deleted: stored.filter((row) => !isSameRow(table, row, wantedById.get(row.id))),
      added: wanted.filter((row) => !isSameRow(table, storedById.get(row.id), row)),
    };
  }

  /**
   * A row that was created here keeps its unique name, and gmall's row gets its id appended. When another of gmall's rows
   * has the name, that row must be gone or renamed in gmall, so it is displaced.
   */
  private async resolveNameClashes(
    sql: Sql,
    table: GmallTable,
    wanted: readonly GmallRow[],
    range: IdRange | undefined,
  ): Promise<{ rows: GmallRow[]; displaced: GmallRow[] }> {
    const uniqueKey = GMALL_UNIQUE_NAMES[table];
    if (!uniqueKey) return { rows: [...wanted], displaced: [] };
    const [nameColumn] = uniqueKey;
    const keyOf = (row: GmallRow): string => JSON.stringify(uniqueKey.map((column) => row[column]));
    const stored = await this.gmallRows.find(
      sql,
      table,
      nameColumn,
      uniq(wanted.map((row) => row[nameColumn])),
    );
    const storedByKey = new Map(stored.map((row) => [keyOf(row), row]));
    const renamed = (row: GmallRow): GmallRow => ({
      ...row,
      [nameColumn]: withIdInName(row[nameColumn], row.id),
    });
    const displaced: GmallRow[] = [];
    const rows = wanted.map((row) => {
      const other = storedByKey.get(keyOf(row));
      if (!other || other.id === row.id) return row;
      if (!isInRange(other.id, range)) return renamed(row);
      displaced.push(renamed(other));
      return row;
    });
    return { rows, displaced };
  }
}
