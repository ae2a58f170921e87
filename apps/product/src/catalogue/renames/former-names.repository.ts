import type { CategoryLevel } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { range, uniq } from 'es-toolkit';
import type { NamedRow } from '../../database/row';
import { FormerNameEntity } from './former-name.entity';
import { CATEGORY_KINDS, plainNameOf, Renames } from './renames';

/** The width of `merged_name.name`. Only a name full of control characters, which JSON escapes, can exceed it. */
const MAX_NAME_LENGTH = 700;
const ATTRIBUTE_COLUMNS = 'a.id, a.attr_name AS name, a.category_level AS level, a.category_id AS categoryId';

/** Records the names that staff merge, rename or move away, so that importing an older file does not bring them back. */
@Injectable()
export class FormerNamesRepository {
  /** @param intoId the brand that takes its place in a merge */
  async recordBrandName(sql: Sql, id: number, name: string, intoId?: number): Promise<void> {
    await this.record(sql, 'brand', [{ id, name }]);
    if (intoId) await this.redirect(sql, 'brand', id, intoId);
  }

  /** Attributes of different categories may share a name, so the id is part of the key. */
  recordAttributeName(sql: Sql, id: number, name: string): Promise<void> {
    return this.record(sql, 'attribute', [{ id, name: JSON.stringify([id, name]) }]);
  }

  recordValueNames(sql: Sql, attributeId: number, values: readonly NamedRow[]): Promise<void> {
    return this.record(
      sql,
      'value',
      values.map(({ id, name }) => ({ id, name: JSON.stringify([attributeId, name]) })),
    );
  }

  /** The value's earlier names lead to its successor too. */
  async recordMergedValue(sql: Sql, attributeId: number, value: NamedRow, intoId: number): Promise<void> {
    await this.recordValueNames(sql, attributeId, [value]);
    await this.redirect(sql, 'value', value.id, intoId);
  }

  /**
   * Records the current paths of a category and of all categories beneath it. Call it before the change.
   * @param intoId the category that takes its place in a merge
   */
  async recordCategoryPaths(sql: Sql, level: CategoryLevel, id: number, intoId?: number): Promise<void> {
    for (const [index, kind] of CATEGORY_KINDS.entries()) {
      const depth = index + 1;
      if (depth < level) continue;
      const paths = await this.findPaths(sql, depth, { level, id });
      await this.record(
        sql,
        kind,
        [...paths].map(([categoryId, path]) => ({ id: categoryId, name: JSON.stringify(path) })),
      );
      if (intoId && depth === level) await this.redirect(sql, kind, id, intoId);
    }
  }

  async findRenames(sql: Sql): Promise<Renames> {
    const formerNames = await sql.rows<FormerNameEntity>(
      'SELECT kind, name, target_id AS targetId FROM merged_name',
    );
    if (formerNames.length === 0) return new Renames();
    const pathsByLevel: Map<number, string[]>[] = [];
    for (const depth of [1, 2, 3]) pathsByLevel.push(await this.findPaths(sql, depth));
    const attributes = formerNames.filter(({ kind }) => kind === 'attribute');
    const values = formerNames.filter(({ kind }) => kind === 'value');
    return new Renames({
      formerNames,
      pathsByLevel,
      brands: await sql.rows(
        `SELECT m.name AS former, t.tm_name AS name FROM merged_name m JOIN base_trademark t ON t.id = m.target_id
         WHERE m.kind = 'brand' AND NOT EXISTS (SELECT 1 FROM base_trademark o WHERE o.tm_name = m.name)`,
      ),
      attributesWithFormerNames: await sql.rowsIn(
        `SELECT ${ATTRIBUTE_COLUMNS} FROM base_attr_info a WHERE a.attr_name IN (?)`,
        uniq(attributes.map(plainNameOf)),
      ),
      renamedAttributes: await sql.rowsIn(
        `SELECT ${ATTRIBUTE_COLUMNS} FROM base_attr_info a WHERE a.id IN (?)`,
        attributes.map(({ targetId }) => targetId),
      ),
      renamedValues: await sql.rowsIn(
        `SELECT ${ATTRIBUTE_COLUMNS}, v.id AS valueId, v.value_name AS value
         FROM base_attr_value v JOIN base_attr_info a ON a.id = v.attr_id WHERE v.id IN (?)`,
        values.map(({ targetId }) => targetId),
      ),
      valuesWithFormerNames: await sql.rowsIn(
        'SELECT attr_id AS attributeId, value_name AS value FROM base_attr_value WHERE (attr_id, value_name) IN (?)',
        values.map(({ name }) => JSON.parse(name) as unknown),
      ),
    });
  }

  private async record(sql: Sql, kind: FormerNameEntity['kind'], names: readonly NamedRow[]): Promise<void> {
    const rows = names
      .filter(({ name }) => name.length <= MAX_NAME_LENGTH)
      .map(({ id, name }) => [kind, name, id]);
    if (rows.length > 0)
      await sql.execute('REPLACE INTO merged_name (kind, name, target_id) VALUES ?', [rows]);
  }

  private async redirect(
    sql: Sql,
    kind: FormerNameEntity['kind'],
    fromId: number,
    intoId: number,
  ): Promise<void> {
    await sql.repository(FormerNameEntity).update({ kind, targetId: fromId }, { targetId: intoId });
  }

  /** Returns the path of each category on one level, as names from the top down, by its id. */
  private async findPaths(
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
}
