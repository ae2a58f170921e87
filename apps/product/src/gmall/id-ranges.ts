/**
 * In each table, one range of ids is the old shop's. Rows made here get ids far above it, so both shops can go on
 * creating goods, and an import knows which rows are its own to change or delete.
 */
import { GMALL_TABLES, Rejection, type GmallClaim, type GmallTable } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';

/** Leaves ids that still fit the INT columns of other systems. */
const LEAST_OWN_ID = 1_000_000_000;

export interface IdRange {
  lowest: number;
  highest: number;
}

export async function readRanges(sql: Sql): Promise<Map<GmallTable, IdRange>> {
  const rows = await sql.rows<IdRange & { name: GmallTable }>(
    'SELECT table_name AS name, lowest, highest FROM gmall_range',
  );
  return new Map(rows.map(({ name, ...range }) => [name, range]));
}

export const isWithin = (id: number, range: IdRange | undefined): boolean =>
  range !== undefined && id >= range.lowest && id <= range.highest;

export async function claimRanges(sql: Sql, { idRanges, dryRun }: GmallClaim): Promise<Rejection | null> {
  const claimed = await readRanges(sql);
  const growing = GMALL_TABLES.flatMap((table) => {
    const [before, needed] = [claimed.get(table), idRanges[table]];
    if (!needed || (isWithin(needed.lowest, before) && isWithin(needed.highest, before))) return [];
    const highest = isWithin(needed.highest, before && { ...before, lowest: 0 })
      ? (before?.highest ?? 0)
      : Math.max(LEAST_OWN_ID - 1, Math.min(needed.highest * 2, needed.highest + 1e12));
    return { table, before, after: { lowest: Math.min(needed.lowest, before?.lowest ?? Infinity), highest } };
  });
  const checkFree = async (): Promise<Rejection | null> => {
    for (const { table, before, after } of growing) {
      const own = await sql.first<{ id: number }>(
        'SELECT id FROM ?? WHERE id BETWEEN ? AND ? AND id NOT BETWEEN ? AND ? LIMIT 1',
        [table, after.lowest, after.highest, before?.lowest ?? 0, before?.highest ?? 0],
      );
      if (own) {
        return new Rejection(
          `${table}: this shop has a row of its own with the id ${own.id}, where gmall's ids must go. ` +
            'Import into a shop that has no goods yet: huojia up --no-demo --home DIR',
        );
      }
    }
    return null;
  };

  const taken = await checkFree();
  if (taken || dryRun) return taken;
  // An empty table too, since the old shop may yet begin to use it.
  const raised = new Map(GMALL_TABLES.filter(() => claimed.size === 0).map((table) => [table, LEAST_OWN_ID]));
  for (const { table, after } of growing) raised.set(table, after.highest + 1);
  for (const [table, next] of raised) await sql.execute('ALTER TABLE ?? AUTO_INCREMENT = ?', [table, next]);
  const takenMeanwhile = await checkFree();
  if (takenMeanwhile || growing.length === 0) return takenMeanwhile;
  await sql.execute('REPLACE INTO gmall_range (table_name, lowest, highest) VALUES ?', [
    growing.map(({ table, after }) => [table, after.lowest, after.highest]),
  ]);
  return null;
}
