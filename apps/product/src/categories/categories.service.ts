import { Rejection, type CategoryInput, type CategoryLevel, type Saved } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { rememberPaths } from '../merging/former-names';
import { CatalogueWriter, lockKeys } from '../outbox/catalogue-writer';
import { updateEach } from '../storage/bulk-statements';
import { deleteUnused } from '../storage/in-use';

/** The top level's parent is 0. */
const parentColumn = (level: number): string => (level === 1 ? '0' : `category${level - 1}_id`);

export const noSuchCategory = (field: string, level: number, id: number): Rejection =>
  new Rejection(`${field}: there is no category ${id} on level ${level}`);

export function readCategory(
  sql: Sql,
  level: number,
  id: number,
): Promise<{ name: string; parentId: number } | undefined> {
  return sql.first(
    `SELECT name, ${parentColumn(level)} AS parentId FROM base_category${level} WHERE id = ?`,
    [id],
  );
}

@Injectable()
export class CategoriesService {
  constructor(private readonly catalogue: CatalogueWriter) {}

  /** Creates, renames or moves. */
  save({ level, id, ...input }: CategoryInput): Promise<Saved | Rejection> {
    return this.catalogue.write('edit', async (sql, changed) => {
      await lockKeys(sql);
      const stored = id === undefined ? undefined : await readCategory(sql, level, id);
      if (id !== undefined && !stored) return noSuchCategory('id', level, id);
      if (level === 1 && input.parentId !== undefined)
        return new Rejection('parentId: a category on level 1 has no parent');
      const name = input.name ?? stored?.name;
      const parentId = level === 1 ? 0 : (input.parentId ?? stored?.parentId);
      if (name === undefined) return new Rejection('name: is required');
      if (parentId === undefined) return new Rejection('parentId: is required');
      if (level > 1 && !(await readCategory(sql, level - 1, parentId)))
        return noSuchCategory('parentId', level - 1, parentId);

      const table = `base_category${level}`;
      const namesake = await sql.first<Saved>(
        `SELECT id FROM ${table} WHERE name = ? AND ${parentColumn(level)} = ? AND id <> ?`,
        [name, parentId, id ?? 0],
      );
      if (namesake)
        return new Rejection(
          `name: category ${namesake.id} in that place is already called ${name}. Merge them instead`,
        );

      const columns = { name, ...(level > 1 && { [parentColumn(level)]: parentId }) };
      if (id === undefined) return { id: (await sql.insertRows(table, [columns]))?.insertId ?? 0 };
      if (name !== stored?.name || parentId !== stored.parentId) await rememberPaths(sql, level, id);
      await updateEach(sql, table, [{ id, columns }]);
      changed.parents.add(`category${level}`, id);
      return { id };
    });
  }

  remove(level: CategoryLevel, id: number): Promise<Rejection | null> {
    return this.catalogue.write('edit', async (sql) => {
      // An attribute's category is no foreign key, so only this lock keeps a new one out.
      await lockKeys(sql);
      return deleteUnused(sql, `base_category${level}`, id, 'category');
    });
  }
}
