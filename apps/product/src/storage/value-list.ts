import { Rejection } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { randomUUID } from 'node:crypto';
import { deleteAmong, updateEach, type Columns } from './bulk-statements';
import { whatUses } from './in-use';

/** The values of one attribute or sale attribute. */
export interface ValueList {
  table: 'base_attr_value' | 'spu_sale_attr_value';
  nameColumn: string;
  /** The columns that say whose they are. */
  owner: Columns;
  /** As a refusal calls the list. */
  field: string;
}

/** Makes the stored list the wanted one. A value keeps its id, by which it was sent or else by its name. */
export async function saveValueList(
  sql: Sql,
  { table, nameColumn, owner, field }: ValueList,
  wanted: readonly { id?: number; name: string }[],
): Promise<{ renamedIds: number[]; isChanged: boolean } | Rejection> {
  const stored = await sql.rows<{ id: number; name: string }>(
    `SELECT id, ?? AS name FROM ?? WHERE ${Object.keys(owner)
      .map(() => '?? = ?')
      .join(' AND ')} FOR UPDATE`,
    [nameColumn, table, ...Object.entries(owner).flat()],
  );
  const left = new Map(stored.map(({ id, name }) => [id, name]));
  const names = new Set<string>();
  const renamed: { id: number; name: string }[] = [];
  for (const { id, name } of wanted) {
    if (names.has(name)) return new Rejection(`${field}: ${name} is given more than once`);
    names.add(name);
    if (id === undefined) continue;
    if (!left.has(id))
      return new Rejection(`${field}: value ${id} is not this attribute's, or is given twice`);
    if (left.get(id) !== name) renamed.push({ id, name });
    left.delete(id);
  }
  const idByName = new Map([...left].map(([id, name]) => [name, id]));
  const added = wanted.filter(({ id, name }) => id === undefined && !left.delete(idByName.get(name) ?? 0));

  for (const [id, name] of left) {
    const use = await whatUses(sql, table, id);
    if (use) return new Rejection(`${field}: ${name} cannot be removed, since it ${use}`);
  }
  await deleteAmong(sql, table, 'id', [...left.keys()]);
  // By way of other names, so that two values can trade theirs.
  await updateEach(
    sql,
    table,
    renamed.map(({ id }) => ({ id, columns: { [nameColumn]: randomUUID() } })),
  );
  await updateEach(
    sql,
    table,
    renamed.map(({ id, name }) => ({ id, columns: { [nameColumn]: name } })),
  );
  await sql.insertRows(
    table,
    added.map(({ name }) => ({ ...owner, [nameColumn]: name })),
  );
  return {
    renamedIds: renamed.map(({ id }) => id),
    isChanged: left.size + renamed.length + added.length > 0,
  };
}
