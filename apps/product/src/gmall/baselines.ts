/** What the gmall database held at the last import, which tells an edit made there from one made here. */
import { GMALL_CHILDREN, type GmallTable } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { groupBy } from 'es-toolkit';
import type { Journal } from '../import/undo/journal';
import type { Baseline } from '../import/undo/journal-rows';
import type { Successors } from '../merging/merged-ids';
import { baseFromOurs, type Base, type Fields, type IsOwnRow } from './merge-fields';
import { tableReferredTo } from './references';

/** The baseline of a row that gmall has deleted, and that stays because it was edited here. */
export const GONE = '{}';

export async function readBaselines(
  sql: Sql,
  table: GmallTable,
  ids: readonly number[],
): Promise<Map<number, string>> {
  const rows = await sql.rows<{ id: number; digests: string }>(
    'SELECT id, digests FROM gmall_baseline WHERE table_name = ? AND id IN (?)',
    [table, [0, ...ids]],
  );
  return new Map(rows.map(({ id, digests }) => [id, digests]));
}

export async function writeBaselines(sql: Sql, baselines: readonly Baseline[]): Promise<void> {
  const rows = baselines.flatMap(({ table, id, digests }) =>
    digests === null ? [] : [[table, id, digests]],
  );
  if (rows.length > 0)
    await sql.execute('REPLACE INTO gmall_baseline (table_name, id, digests) VALUES ?', [rows]);
  const dropped = baselines.filter(({ digests }) => digests === null);
  for (const [table, some] of Object.entries(groupBy(dropped, (baseline) => baseline.table))) {
    await sql.execute('DELETE FROM gmall_baseline WHERE table_name = ? AND id IN (?)', [
      table,
      some.map(({ id }) => id),
    ]);
  }
}

/** Writes those that differ, so that an undo can put them back. */
export async function advanceBaselines(
  sql: Sql,
  journal: Journal,
  stored: ReadonlyMap<number, string>,
  wanted: readonly Baseline[],
): Promise<void> {
  const differing = wanted.filter(({ id, digests }) => (stored.get(id) ?? null) !== digests);
  journal.noteBaselines(
    differing.map((baseline) => ({ ...baseline, digests: stored.get(baseline.id) ?? null })),
  );
  await writeBaselines(sql, differing);
}

/** A brand or category that has been merged since stands for its successor. */
export function toBase(digests: string, successors: Successors): Base {
  const briefs = JSON.parse(digests) as Partial<Record<string, string>>;
  return (field) => {
    const table = field === 'category_id' ? undefined : tableReferredTo(briefs, field);
    return String((table && successors.of(table, briefs[field])) ?? briefs[field] ?? '');
  };
}

export type Inference = (id: number, ours: Fields, source: Fields) => Base;

/**
 * For rows that were imported before baselines were kept. One that has not been written since is what gmall had, and
 * the history has the price and shelf state that a SKU came with. Any other difference may be an edit of either side.
 */
export async function inferBases(
  sql: Sql,
  table: GmallTable,
  ids: readonly number[],
  isOwnRow: IsOwnRow,
): Promise<Inference> {
  const untouched = await findUntouched(sql, table, ids, isOwnRow);
  const firstChanges = await sql.rowsIn<{ id: number; price: string; isSale: number }>(
    `SELECT sku_id AS id, old_price AS price, old_is_sale AS isSale FROM sku_change
     JOIN (SELECT MIN(id) AS id FROM sku_change WHERE sku_id IN (?) GROUP BY sku_id) earliest USING (id)`,
    table === 'sku_info' ? ids : [],
  );
  const offers = new Map<number, Partial<Record<string, string>>>(
    firstChanges.map(({ id, price, isSale }) => [
      id,
      { price: String(Number(price)), is_sale: String(isSale) },
    ]),
  );
  return (id, ours, source) => {
    const asImported = baseFromOurs(ours, source, isOwnRow);
    if (untouched.has(id)) return asImported;
    return (field) =>
      offers.get(id)?.[field] ?? (ours.get(field)?.rows && asImported(field) === '' ? '' : undefined);
  };
}

async function findUntouched(
  sql: Sql,
  table: GmallTable,
  ids: readonly number[],
  isOwnRow: IsOwnRow,
): Promise<Set<number>> {
  if (table !== 'sku_info') {
    const rows = await sql.rowsIn<{ id: number }>(
      `SELECT id FROM ${table} WHERE id IN (?) AND update_time = create_time`,
      ids,
    );
    return new Set(rows.map(({ id }) => id));
  }
  // A SKU has gmall's own creation time. An import writes its child rows just after it, under gmall's ids.
  const untouched = new Set<number>();
  for (const child of GMALL_CHILDREN.sku_info?.tables ?? []) {
    const rows = await sql.rowsIn<{ id: number; skuId: number }>(
      `SELECT c.id, k.id AS skuId FROM sku_info k JOIN ${child} c ON c.sku_id = k.id
       WHERE k.id IN (?) AND c.create_time >= k.update_time`,
      ids,
    );
    for (const { id, skuId } of rows) if (!isOwnRow(child, id)) untouched.add(skuId);
  }
  return untouched;
}
