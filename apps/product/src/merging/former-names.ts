/** Records the names that staff merged, renamed or moved away, so that a file which has one does not bring it back. */
import type { CategoryLevel } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { range } from 'es-toolkit';

export const CATEGORY_KINDS = ['category1', 'category2', 'category'] as const;
export type NameKind = 'brand' | 'attribute' | 'value' | (typeof CATEGORY_KINDS)[number];

/** The size of `merged_name.name`. Only a name full of control characters is longer as JSON. */
const LONGEST_NAME = 700;

interface Named {
  id: number;
  name: string;
}

async function remember(sql: Sql, kind: NameKind, names: readonly Named[]): Promise<void> {
  const rows = names
    .filter(({ name }) => name.length <= LONGEST_NAME)
    .map(({ id, name }) => [kind, name, id]);
  if (rows.length > 0) await sql.execute('REPLACE INTO merged_name (kind, name, target_id) VALUES ?', [rows]);
}

async function redirect(sql: Sql, kind: NameKind, fromId: number, intoId: number): Promise<void> {
  await sql.execute('UPDATE merged_name SET target_id = ? WHERE kind = ? AND target_id = ?', [
    intoId,
    kind,
    fromId,
  ]);
}

/** @param intoId the brand that takes its place in a merge */
export async function rememberBrandName(sql: Sql, id: number, name: string, intoId?: number): Promise<void> {
  await remember(sql, 'brand', [{ id, name }]);
  if (intoId) await redirect(sql, 'brand', id, intoId);
}

/** Attributes of different categories may share a name, so the id is part of the key. */
export function rememberAttributeName(sql: Sql, id: number, name: string): Promise<void> {
  return remember(sql, 'attribute', [{ id, name: JSON.stringify([id, name]) }]);
}

export function rememberValueNames(sql: Sql, attributeId: number, values: readonly Named[]): Promise<void> {
  return remember(
    sql,
    'value',
    values.map(({ id, name }) => ({ id, name: JSON.stringify([attributeId, name]) })),
  );
}

/**
 * Call before the change. The present paths of a category, and of all beneath it, will go on leading to them.
 * @param intoId the category that takes its place in a merge
 */
export async function rememberPaths(
  sql: Sql,
  level: CategoryLevel,
  id: number,
  intoId?: number,
): Promise<void> {
  for (const [index, kind] of CATEGORY_KINDS.entries()) {
    if (index + 1 < level) continue;
    const paths = await readPaths(sql, index + 1, { level, id });
    await remember(
      sql,
      kind,
      [...paths].map(([categoryId, path]) => ({ id: categoryId, name: JSON.stringify(path) })),
    );
    if (intoId && index + 1 === level) await redirect(sql, kind, id, intoId);
  }
}

/** The names of each category on one level, from the top down, by its id. */
export async function readPaths(
  sql: Sql,
  depth: number,
  within?: { level: number; id: number },
): Promise<Map<number, string[]>> {
  const levels = range(1, depth + 1);
  const joins = levels
    .slice(1)
    .map(
      (level) =>
        `JOIN base_category${level} c${level} ON c${level}.category${level - 1}_id = c${level - 1}.id`,
    );
  const rows = await sql.rows<{ id: number } & Record<`name${number}`, string>>(
    `SELECT c${depth}.id, ${levels.map((level) => `c${level}.name AS name${level}`).join()}
     FROM base_category1 c1 ${joins.join(' ')} ${within ? `WHERE c${within.level}.id = ?` : ''}`,
    within ? [within.id] : [],
  );
  return new Map(rows.map((row) => [row.id, levels.map((level) => row[`name${level}`] ?? '')]));
}
