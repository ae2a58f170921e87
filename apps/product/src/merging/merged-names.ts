/** Names that were merged away. A file that still has one must not undo the merge. */
import type { CategoryLevel, CategoryNames, ImportRow } from '@huojia/model';
import type { Sql } from '@huojia/mysql';
import { compact, uniq } from 'es-toolkit';

type Path = Record<'c1' | 'c2' | 'c3', string>;
const PATH = 'c.category1_name AS c1, c.category2_name AS c2, c.category3_name AS c3';
const namesOf = ({ c1, c2, c3 }: Path): CategoryNames => [c1, c2, c3];

export async function rememberName(
  sql: Sql,
  kind: 'brand' | 'category',
  name: string,
  fromId: number,
  intoId: number,
): Promise<void> {
  await sql.execute('UPDATE merged_name SET target_id = ? WHERE kind = ? AND target_id = ?', [
    intoId,
    kind,
    fromId,
  ]);
  await sql.execute('REPLACE INTO merged_name (kind, name, target_id) VALUES (?)', [[kind, name, intoId]]);
}

/** The present paths of a category's leaves will lead to those leaves, or to `intoId`. */
export async function rememberPaths(
  sql: Sql,
  level: CategoryLevel,
  id: number,
  intoId?: number,
): Promise<void> {
  const leaves = await sql.rows<Path & { id: number }>(
    `SELECT c.id, ${PATH} FROM base_category_view c WHERE c.category${level}_id = ?`,
    [id],
  );
  for (const leaf of leaves)
    await rememberName(sql, 'category', JSON.stringify(namesOf(leaf)), leaf.id, intoId ?? leaf.id);
}

/** A name that staff have since given to something new means that. */
export async function followMerges(sql: Sql, rows: readonly ImportRow[]): Promise<ImportRow[]> {
  const brands = await sql.rowsAmong<{ name: string; target: string }>(
    `SELECT m.name, t.tm_name AS target FROM merged_name m JOIN base_trademark t ON t.id = m.target_id
     WHERE m.kind = 'brand' AND m.name IN (?) AND NOT EXISTS (SELECT 1 FROM base_trademark o WHERE o.tm_name = m.name)`,
    uniq(compact(rows.map(({ brand }) => brand))),
  );
  const categories = await sql.rowsAmong<Path & { name: string }>(
    `SELECT m.name, ${PATH} FROM merged_name m JOIN base_category_view c ON c.id = m.target_id
     WHERE m.kind = 'category' AND m.name IN (?)`,
    uniq(rows.flatMap(({ category }) => (category ? JSON.stringify(category) : []))),
  );
  const inUse = await sql.rowsAmong<Path>(
    `SELECT ${PATH} FROM base_category_view c WHERE (c.category1_name, c.category2_name, c.category3_name) IN (?)`,
    categories.map(({ name }) => JSON.parse(name) as CategoryNames),
  );
  const brandOf = new Map<unknown, string>(brands.map(({ name, target }) => [name, target]));
  const pathOf = new Map(categories.map((category) => [category.name, namesOf(category)]));
  for (const path of inUse) pathOf.delete(JSON.stringify(namesOf(path)));
  if (brandOf.size + pathOf.size === 0) return [...rows];
  return rows.map((row) => {
    const brand = brandOf.get(row.brand);
    return {
      ...row,
      ...(brand !== undefined && { brand, brandLogo: undefined }),
      category: pathOf.get(JSON.stringify(row.category)) ?? row.category,
    };
  });
}
