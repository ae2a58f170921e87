import {
  GMALL_CHILDREN,
  Refusal,
  toCents,
  type GmallPage,
  type GmallPageOutcome,
  type GmallRow,
  type GmallTable,
} from '@huojia/model';
import type { Sql } from '@huojia/mysql';
import { WATCHED_TABLES } from '../capture/dirty';
import { recordChanges, type Offer } from '../history/record-changes';
import { followMergedIds } from '../merging/merged-ids';
import type { Changed } from '../outbox/catalogue-writer';
import { readRevisions } from '../snapshots/snapshots.repository';
import { present } from '../storage/bulk-statements';
import { isWithin, readRanges, type IdRange } from './id-ranges';
import {
  compareChildren,
  dropChildren,
  idsOf,
  insertRows,
  isSameRow,
  readRows,
  settleNames,
  updateRows,
} from './mirror-rows';
import { rememberOwnChoices } from './own-choices';

/** @param changed absent on a dry run, which only compares */
export async function mirrorPage(
  sql: Sql,
  sent: GmallPage,
  changed?: Changed,
): Promise<GmallPageOutcome | Refusal> {
  const page = { ...sent, rows: await followMergedIds(sql, sent.rows) };
  const { table } = page;
  const ranges = await readRanges(sql);
  for (const [name, rows] of changed ? Object.entries(page.rows) : []) {
    const stray = rows.find(({ id }) => !isWithin(id, ranges.get(name as GmallTable)));
    if (stray) return new Refusal(`${name}: the id ${stray.id} has not been claimed for gmall`);
  }
  const { rows, yielding } = await settleNames(sql, table, page.rows[table] ?? [], ranges.get(table));
  const stored = new Map(
    (await readRows(sql, table, 'id', idsOf(rows), changed && 'FOR UPDATE')).map((row) => [row.id, row]),
  );

  const { column = '', tables = [] } = GMALL_CHILDREN[table] ?? {};
  const restoreOwnChoices = await rememberOwnChoices(
    sql,
    table === 'spu_info' ? idsOf(rows) : [],
    ranges.get('sku_info'),
  );
  const touched = new Set<unknown>();
  const additions: [GmallTable, GmallRow[]][] = [];
  for (const child of tables) {
    const { dropped, added } = await compareChildren(
      sql,
      child,
      { column, ids: idsOf(rows) },
      page.rows[child] ?? [],
      ranges.get(child),
    );
    for (const row of [...dropped, ...added]) touched.add(row[column]);
    additions.push([child, added]);
    if (!changed) continue;
    await dropChildren(sql, child, dropped);
    for (const row of dropped) noteChanged(changed, child, row);
  }
  const created = rows.filter(({ id }) => !stored.has(id));
  const updated = rows.filter(
    (row) => stored.has(row.id) && (touched.has(row.id) || !isSameRow(table, stored.get(row.id), row)),
  );

  if (changed) {
    const pairs = updated.map((after) => ({ id: after.id, before: present(stored.get(after.id)), after }));
    await prepareUpdates(sql, table, pairs);
    await updateRows(sql, table, yielding);
    await updateRows(sql, table, updated);
    await insertRows(sql, table, created);
    for (const [child, added] of additions) await insertRows(sql, child, added);
    if (touched.size > 0) await restoreOwnChoices();
    const shown = [
      ...yielding,
      ...pairs.flatMap(({ before, after }) => [before, after]),
      ...(table === 'sku_info' ? created : []),
    ];
    for (const row of shown) noteChanged(changed, table, row);
  }
  return {
    created: created.length,
    updated: updated.length,
    unchanged: rows.length - created.length - updated.length,
    goneIds: await findGone(sql, page, ranges.get(table)),
    skus: changed && table === 'sku_info' ? await readRevisions(sql, idsOf(rows)) : [],
  };
}

async function prepareUpdates(
  sql: Sql,
  table: GmallTable,
  pairs: readonly { id: number; before: GmallRow; after: GmallRow }[],
): Promise<void> {
  if (table === 'sku_info') {
    const offerOf = (row: GmallRow): Offer => ({
      price: toCents(Number(row['price'])),
      onSale: row['is_sale'] === 1,
    });
    await recordChanges(
      sql,
      pairs.map(({ id, before, after }) => ({ id, before: offerOf(before), after: offerOf(after) })),
    );
  }
  for (const { id, before, after } of table === 'base_attr_value' ? pairs : []) {
    if (before['attr_id'] === after['attr_id']) continue;
    await sql.execute('DELETE FROM sku_attr_value WHERE attr_id = ? AND value_id = ?', [
      before['attr_id'],
      id,
    ]);
  }
}

async function findGone(
  sql: Sql,
  { table, after, upTo, rows, refusedIds }: GmallPage,
  range: IdRange | undefined,
): Promise<number[]> {
  if (!range) return [];
  const found = await sql.rows<{ id: number }>(
    'SELECT id FROM ?? WHERE id BETWEEN ? AND ? AND id NOT IN (?)',
    [
      table,
      Math.max(after + 1, range.lowest),
      Math.min(upTo ?? Infinity, range.highest),
      [0, ...refusedIds, ...idsOf(rows[table] ?? [])],
    ],
  );
  return idsOf(found);
}

export function noteChanged(changed: Changed, table: GmallTable, row: GmallRow): void {
  for (const [column, kind] of Object.entries(WATCHED_TABLES[table] ?? {})) {
    const id = Number(row[column]);
    if (kind === 'sku' || kind === 'spu') changed[`${kind}Ids`].add(id);
    else changed.parents.add(kind, id);
  }
}
