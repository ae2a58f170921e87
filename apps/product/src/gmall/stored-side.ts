import { GMALL_CHILDREN, type GmallRow, type GmallTable } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { groupBy } from 'es-toolkit';
import { readSuccessors, type Successors } from '../merging/merged-ids';
import { inferBases, readBaselines, toBase } from './baselines';
import { isWithin, readRanges, type IdRange } from './id-ranges';
import { fieldsOf, type Base, type Fields, type IsOwnRow, type Owner } from './merge-fields';
import { idsOf, readRows } from './mirror-rows';

/** What the shop knows about some of gmall's rows of one table. */
export interface StoredSide {
  owners: Map<number, Owner>;
  baselines: Map<number, string>;
  ranges: Map<GmallTable, IdRange>;
  successors: Successors;
  isOwnRow: IsOwnRow;
  baseOf(ours: Owner, source: Fields): Base;
}

export function toOwners(
  table: GmallTable,
  rows: Partial<Record<GmallTable, readonly GmallRow[]>>,
): Map<number, Owner> {
  const { column = '', tables = [] } = GMALL_CHILDREN[table] ?? {};
  const byOwner = tables.map(
    (child) => [child, groupBy(rows[child] ?? [], (row) => Number(row[column]))] as const,
  );
  return new Map(
    rows[table]?.map((row) => [
      row.id,
      { row, children: Object.fromEntries(byOwner.map(([child, groups]) => [child, groups[row.id] ?? []])) },
    ]),
  );
}

export async function readStoredSide(
  sql: Sql,
  table: GmallTable,
  ids: readonly number[],
  mode: 'look' | 'lock',
): Promise<StoredSide> {
  const ranges = await readRanges(sql);
  const isOwnRow: IsOwnRow = (name, id) => !isWithin(id, ranges.get(name));
  const stored = await readRows(sql, table, 'id', ids, mode === 'lock' ? 'FOR UPDATE' : '');
  const rows: Partial<Record<GmallTable, GmallRow[]>> = { [table]: stored };
  const { column = '', tables = [] } = GMALL_CHILDREN[table] ?? {};
  for (const child of tables) rows[child] = await readRows(sql, child, column, idsOf(stored));

  const successors = await readSuccessors(sql);
  const baselines = await readBaselines(sql, table, ids);
  const infer = await inferBases(
    sql,
    table,
    idsOf(stored).filter((id) => !baselines.has(id)),
    isOwnRow,
  );
  return {
    owners: toOwners(table, rows),
    baselines,
    ranges,
    successors,
    isOwnRow,
    baseOf(ours, source) {
      const digests = baselines.get(ours.row.id);
      return digests ? toBase(digests, successors) : infer(ours.row.id, fieldsOf(table, ours), source);
    },
  };
}
