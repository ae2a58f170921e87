import {
  GMALL_CHILDREN,
  GMALL_ROWS,
  truncateForReport,
  type GmallPage,
  type GmallRow,
  type GmallTable,
} from '@huojia/contracts';
import { groupBy, mapValues, uniqBy } from 'es-toolkit';
import type { MergedIds } from '../../catalogue/renames/merged-ids.repository';
import { referencedTable } from '../../database/references';
import { NAME_COLUMNS, type JournalledTable } from '../journal/journal-entry';

/** A row with its child rows, such as a SKU with its pictures. */
export interface RowWithChildren {
  row: GmallRow;
  children: Partial<Record<GmallTable, GmallRow[]>>;
}

export const comparedColumnsOf = (table: GmallTable): string[] =>
  Object.keys(GMALL_ROWS[table].shape).filter((column) => column !== 'create_time');

/** Numbers are compared as numbers, because the driver returns DECIMAL as text. */
export function isSameRow(
  table: GmallTable,
  stored: GmallRow | undefined,
  wanted: GmallRow | undefined,
): boolean {
  if (!stored || !wanted) return false;
  return comparedColumnsOf(table).every((column) =>
    typeof wanted[column] === 'number' && stored[column] !== null
      ? Number(stored[column]) === wanted[column]
      : stored[column] === wanted[column],
  );
}

/** Attaches child rows to the table's rows, and returns those by id. */
export function attachChildren(table: GmallTable, rows: GmallPage['rows']): Map<number, RowWithChildren> {
  const { column = '', tables = [] } = GMALL_CHILDREN[table] ?? {};
  const grouped = tables.map(
    (child) => [child, groupBy(rows[child] ?? [], (row) => Number(row[column]))] as const,
  );
  return new Map(
    rows[table]?.map((row) => [
      row.id,
      {
        row,
        children: Object.fromEntries(grouped.map(([child, byOwner]) => [child, byOwner[row.id] ?? []])),
      },
    ]),
  );
}

/** Returns the row's name for a conflict report. */
export const displayNameOf = (table: GmallTable, { row }: RowWithChildren): string =>
  truncateForReport(String(row[NAME_COLUMNS[table as JournalledTable]]));

/** Drops the rows that staff have merged away here, and points the references to them at their successors. */
export function applyMergedIds(mergedIds: MergedIds, rowsByTable: GmallPage['rows']): GmallPage['rows'] {
  if (mergedIds.isEmpty) return rowsByTable;
  const redirect = (row: GmallRow): GmallRow =>
    mapValues(row, (value, column) => {
      const table = referencedTable(row, column);
      return (table && mergedIds.successorOf(table, value)) ?? value;
    }) as GmallRow;
  const redirected: GmallPage['rows'] = Object.fromEntries(
    Object.entries(rowsByTable).map(([table, rows]) => [
      table,
      rows.filter(({ id }) => !mergedIds.successorOf(table as GmallTable, id)).map(redirect),
    ]),
  );
  // A SKU that has two values in gmall has only one here, if staff have merged them.
  redirected.sku_attr_value &&= uniqBy(redirected.sku_attr_value, (link) =>
    [link['sku_id'], link['value_id']].join(),
  );
  return redirected;
}
