import {
  GMALL_CHILDREN,
  Rejection,
  type GmallPage,
  type GmallPageOutcome,
  type GmallRow,
  type GmallTable,
} from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { recordChanges } from '../history/record-changes';
import type { Table } from '../import/undo/images';
import type { Journal } from '../import/undo/journal';
import { followMergedIds } from '../merging/merged-ids';
import type { Changed } from '../outbox/catalogue-writer';
import { readRevisions } from '../snapshots/snapshots.repository';
import { advanceBaselines, GONE } from './baselines';
import type { IdRange } from './id-ranges';
import type { Owner } from './merge-fields';
import {
  compareChildren,
  dropChildren,
  idsOf,
  insertRows,
  isSameRow,
  settleNames,
  updateRows,
} from './mirror-rows';
import { offerOf, withOurShelfState } from './offers';
import { rememberOwnChoices } from './own-choices';
import { planPage, postponeOrphans } from './plan-page';
import { noteChanged } from './references';
import { readStoredSide, type StoredSide } from './stored-side';

export interface Writing {
  changed: Changed;
  journal: Journal;
}

interface Update {
  id: number;
  before: GmallRow;
  after: GmallRow;
}

/** @param writing absent on a dry run, which only compares */
export async function mirrorPage(
  sql: Sql,
  sent: GmallPage,
  writing?: Writing,
): Promise<GmallPageOutcome | Rejection> {
  const { table } = sent;
  const stored = await readStoredSide(sql, table, idsOf(sent.rows[table] ?? []), writing ? 'lock' : 'look');
  const page = { ...sent, rows: followMergedIds(stored.successors, sent.rows) };
  for (const [name, rows] of writing ? Object.entries(page.rows) : []) {
    const stray = rows.find(({ id }) => stored.isOwnRow(name as GmallTable, id));
    if (stray) return new Rejection(`${name}: the id ${stray.id} has not been claimed for gmall`);
  }
  const plan = planPage(page, stored);
  const postponement = writing
    ? await postponeOrphans(sql, writing.journal, table, plan)
    : { postponedIds: [], needsAnotherPass: false };
  const { created, updates } = await mirrorOwners(sql, table, plan.wanted, stored, writing);
  if (writing) {
    await advanceBaselines(sql, writing.journal, stored.baselines, plan.baselines);
    await forgetDeletedOnBothSides(sql, page);
    if (page.isAnotherDatabase) {
      const retitled = new Set(plan.retitledIds);
      await clearOwnColumns(
        sql,
        updates.filter(({ id }) => retitled.has(id)),
      );
    }
  }
  const isWithdrawn = ({ before, after }: Update): boolean =>
    withOurShelfState(before)['is_sale'] === 1 && withOurShelfState(after)['is_sale'] === 0;
  return {
    created: created.length,
    updated: updates.length,
    unchanged: plan.wanted.length - created.length - updates.length,
    withdrawn: table === 'sku_info' ? updates.filter(isWithdrawn).length : 0,
    retitled: plan.retitledIds.length,
    conflicts: plan.conflicts,
    ...postponement,
    goneIds: await findGone(sql, page, stored.ranges.get(table)),
    skus:
      writing && table === 'sku_info'
        ? await readRevisions(sql, idsOf(plan.wanted.map(({ row }) => row)))
        : [],
  };
}

async function mirrorOwners(
  sql: Sql,
  table: GmallTable,
  wanted: readonly Owner[],
  { owners, ranges }: StoredSide,
  writing?: Writing,
): Promise<{ created: GmallRow[]; updates: Update[] }> {
  const { rows, yielding } = await settleNames(
    sql,
    table,
    wanted.map(({ row }) => row),
    ranges.get(table),
  );
  const { column = '', tables = [] } = GMALL_CHILDREN[table] ?? {};
  const restoreOwnChoices = await rememberOwnChoices(
    sql,
    table === 'spu_info' && writing ? idsOf(rows) : [],
    ranges.get('sku_sale_attr_value'),
  );
  const touched = new Set<unknown>();
  const additions: [GmallTable, GmallRow[]][] = [];
  for (const child of tables) {
    const { dropped, added } = await compareChildren(
      sql,
      child,
      { column, ids: idsOf(rows) },
      wanted.flatMap(({ children }) => children[child] ?? []),
    );
    for (const row of [...dropped, ...added]) touched.add(row[column]);
    additions.push([child, added]);
    if (!writing) continue;
    await watchOwners(
      sql,
      writing.journal,
      table,
      dropped.map((row) => Number(row[column])),
    );
    await dropChildren(sql, child, dropped);
    for (const row of dropped) noteChanged(writing.changed, child, row);
  }
  const created = rows.filter(({ id }) => !owners.has(id));
  const updates = rows.flatMap((after) => {
    const before = owners.get(after.id)?.row;
    return before && (touched.has(after.id) || !isSameRow(table, before, after))
      ? { id: after.id, before, after }
      : [];
  });
  if (!writing) return { created, updates };

  const updated = updates.map(({ after }) => after);
  await watchOwners(sql, writing.journal, table, idsOf([...yielding, ...updated]));
  if (table === 'sku_info')
    await writing.journal.watchChoices([...created, ...updated].map((row) => Number(row['spu_id'])));
  await prepareUpdates(sql, writing.journal, table, updates);
  await updateRows(sql, table, yielding);
  await updateRows(sql, table, updated);
  await insertRows(sql, table, created);
  for (const [child, added] of additions) await insertRows(sql, child, added);
  if (touched.size > 0) await restoreOwnChoices();
  const shown = [
    ...yielding,
    ...updates.flatMap(({ before, after }) => [before, after]),
    ...(table === 'sku_info' ? created : []),
  ];
  for (const row of shown) noteChanged(writing.changed, table, row);
  return { created, updates };
}

/** Shows the journal these rows, and all that changes or goes with them. */
export async function watchOwners(
  sql: Sql,
  journal: Journal,
  table: GmallTable,
  ids: readonly number[],
): Promise<void> {
  if (table === 'spu_info') return journal.watchProducts(ids);
  await journal.watch(table as Table, ids);
  if (table === 'base_attr_info') await journal.watchBy('base_attr_value', 'attr_id', ids);
  if (table !== 'sku_info') return;
  const spus = await sql.rowsIn<{ id: number }>('SELECT spu_id AS id FROM sku_info WHERE id IN (?)', ids);
  await journal.watchChoices(idsOf(spus));
}

async function prepareUpdates(
  sql: Sql,
  journal: Journal,
  table: GmallTable,
  updates: readonly Update[],
): Promise<void> {
  if (table === 'sku_info') {
    await recordChanges(
      sql,
      updates.map(({ id, before, after }) => ({
        id,
        before: offerOf(withOurShelfState(before)),
        after: offerOf({ ...withOurShelfState(after), stock: before['stock'] }),
      })),
    );
  }
  for (const { id, before, after } of table === 'base_attr_value' ? updates : []) {
    if (before['attr_id'] === after['attr_id']) continue;
    const holding = 'FROM sku_attr_value WHERE attr_id = ? AND value_id = ?';
    const holders = await sql.rows<{ id: number }>(`SELECT sku_id AS id ${holding}`, [before['attr_id'], id]);
    await journal.watch('sku_info', idsOf(holders));
    await sql.execute(`DELETE ${holding}`, [before['attr_id'], id]);
  }
}

/** The stock, codes and counts of a SKU belong to the goods that had its id, not to those that have taken it. */
async function clearOwnColumns(sql: Sql, replaced: readonly Update[]): Promise<void> {
  if (replaced.length === 0) return;
  await sql.execute(
    'UPDATE sku_info SET stock = NULL, sku_code = NULL, barcode = NULL, sale_count = 0, comment_count = 0 WHERE id IN (?)',
    [idsOf(replaced)],
  );
  await recordChanges(
    sql,
    replaced.map(({ id, before, after }) => ({
      id,
      before: offerOf({ ...withOurShelfState(after), stock: before['stock'] }),
      after: offerOf(withOurShelfState(after)),
    })),
  );
}

const presentIds = ({ table, rows, refusedIds }: GmallPage): number[] => [
  0,
  ...refusedIds,
  ...idsOf(rows[table] ?? []),
];

async function findGone(sql: Sql, page: GmallPage, range: IdRange | undefined): Promise<number[]> {
  if (!range) return [];
  const { table, after, upTo, overwrite = false } = page;
  const found = await sql.rows<{ id: number }>(
    `SELECT id FROM ?? r WHERE id BETWEEN ? AND ? AND id NOT IN (?) AND (? OR NOT EXISTS (
       SELECT 1 FROM gmall_baseline b WHERE b.table_name = ? AND b.id = r.id AND b.digests = ?))`,
    [
      table,
      Math.max(after + 1, range.lowest),
      Math.min(upTo ?? Infinity, range.highest),
      presentIds(page),
      overwrite,
      table,
      GONE,
    ],
  );
  return idsOf(found);
}

/** Should gmall use such an id again, it is for something new. */
async function forgetDeletedOnBothSides(sql: Sql, page: GmallPage): Promise<void> {
  const { table, after, upTo } = page;
  await sql.execute(
    `DELETE FROM gmall_baseline WHERE table_name = ? AND id > ? AND id <= ? AND id NOT IN (?)
       AND NOT EXISTS (SELECT 1 FROM ?? r WHERE r.id = gmall_baseline.id)`,
    [table, after, upTo ?? Number.MAX_SAFE_INTEGER, presentIds(page), table],
  );
}
