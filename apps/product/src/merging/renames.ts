import type { CategoryNames } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { uniq } from 'es-toolkit';
import { CATEGORY_KINDS, readPaths, type NameKind } from './former-names';

interface FormerName {
  kind: NameKind;
  name: string;
  targetId: number;
}

interface Attribute {
  id: number;
  name: string;
  level: number;
  categoryId: number | null;
}

/** The name that an attribute or value has now, among the goods under `scope`. */
interface ScopedName {
  name: string;
  scope: readonly string[];
}

const keyOf = (names: readonly unknown[]): string => JSON.stringify(names);
const formerOf = ({ name }: FormerName): string => (JSON.parse(name) as [number, string])[1];

/** What former names are called today. A name that staff have since given to something new means that. */
export class Renames {
  private readonly brands = new Map<string, string>();
  private readonly paths = new Map<string, string[]>();
  private readonly pathsInUse = new Set<string>();
  private readonly attributes = new Map<string, ScopedName[]>();
  private readonly values = new Map<string, ScopedName[]>();

  static async read(sql: Sql): Promise<Renames> {
    const renames = new Renames();
    const former = await sql.rows<FormerName>('SELECT kind, name, target_id AS targetId FROM merged_name');
    if (former.length === 0) return renames;
    const levels: Map<number, string[]>[] = [];
    for (const depth of [1, 2, 3]) levels.push(await readPaths(sql, depth));
    await renames.readBrands(sql);
    renames.notePaths(former, levels);
    await renames.readAttributes(sql, former, levels);
    return renames;
  }

  get hasAttributes(): boolean {
    return this.attributes.size + this.values.size > 0;
  }

  brand(name: string): string {
    return this.brands.get(name) ?? name;
  }

  /** A new category under a renamed one goes under its new name. */
  category(path: CategoryNames): CategoryNames {
    for (let depth = 3; depth > 0 && this.paths.size > 0; depth--) {
      const start = keyOf(path.slice(0, depth));
      if (this.pathsInUse.has(start)) break;
      const target = this.paths.get(start);
      if (target) return [...target, ...path.slice(depth)] as CategoryNames;
    }
    return path;
  }

  attribute(name: string, category: CategoryNames | undefined): string {
    return firstCovering(this.attributes.get(name), category) ?? name;
  }

  /** @param attribute by its present name */
  value(attribute: string, value: string, category: CategoryNames | undefined): string {
    return firstCovering(this.values.get(keyOf([attribute, value])), category) ?? value;
  }

  /** What a cell that holds this today may have held before, for the columns that name something. */
  formerCells(column: string, cell: string): string[] {
    if (column === 'brand')
      return [...this.brands].flatMap(([former, name]) => (name === cell ? former : []));
    const namesIn = (key: string): string[] => JSON.parse(key) as string[];
    if (column === 'category') {
      return [...this.paths].flatMap(([key, path]) =>
        path.join(' > ') === cell ? namesIn(key).join(' > ') : [],
      );
    }
    return [...this.values].flatMap(([key, targets]) => {
      const [attribute = '', former = ''] = namesIn(key);
      return `attr:${attribute}` === column && targets.some(({ name }) => name === cell) ? former : [];
    });
  }

  private async readBrands(sql: Sql): Promise<void> {
    const brands = await sql.rows<{ former: string; name: string }>(
      `SELECT m.name AS former, t.tm_name AS name FROM merged_name m JOIN base_trademark t ON t.id = m.target_id
       WHERE m.kind = 'brand' AND NOT EXISTS (SELECT 1 FROM base_trademark o WHERE o.tm_name = m.name)`,
    );
    for (const { former, name } of brands) this.brands.set(former, name);
  }

  private notePaths(former: readonly FormerName[], levels: readonly Map<number, string[]>[]): void {
    for (const paths of levels) for (const path of paths.values()) this.pathsInUse.add(keyOf(path));
    for (const { kind, name, targetId } of former) {
      const target = levels[CATEGORY_KINDS.findIndex((each) => each === kind)]?.get(targetId);
      if (target && !this.pathsInUse.has(name)) this.paths.set(name, target);
    }
  }

  private async readAttributes(
    sql: Sql,
    former: readonly FormerName[],
    levels: readonly Map<number, string[]>[],
  ): Promise<void> {
    const renamed = former.filter(({ kind }) => kind === 'attribute');
    const renamedValues = former.filter(({ kind }) => kind === 'value');
    const select = `SELECT a.id, a.attr_name AS name, a.category_level AS level, a.category_id AS categoryId`;
    const add = (names: Map<string, ScopedName[]>, key: string, name: string, owner: Attribute): void => {
      const scope = levels[owner.level - 1]?.get(owner.categoryId ?? 0) ?? [];
      names.set(key, [...(names.get(key) ?? []), { name, scope }]);
    };

    // Those that hold a former name today come first, and so keep it.
    const holders = await sql.rowsIn<Attribute>(
      `${select} FROM base_attr_info a WHERE a.attr_name IN (?)`,
      uniq(renamed.map(formerOf)),
    );
    for (const holder of holders) add(this.attributes, holder.name, holder.name, holder);
    const targets = await sql.rowsIn<Attribute>(
      `${select} FROM base_attr_info a WHERE a.id IN (?)`,
      renamed.map(({ targetId }) => targetId),
    );
    for (const each of renamed) {
      const target = targets.find(({ id }) => id === each.targetId);
      if (target) add(this.attributes, formerOf(each), target.name, target);
    }

    const values = await sql.rowsIn<Attribute & { valueId: number; value: string }>(
      `${select}, v.id AS valueId, v.value_name AS value
       FROM base_attr_value v JOIN base_attr_info a ON a.id = v.attr_id WHERE v.id IN (?)`,
      renamedValues.map(({ targetId }) => targetId),
    );
    const inUse = await sql.rowsIn<{ id: number; value: string }>(
      'SELECT attr_id AS id, value_name AS value FROM base_attr_value WHERE (attr_id, value_name) IN (?)',
      renamedValues.map(({ name }) => JSON.parse(name) as unknown),
    );
    const valueById = new Map(values.map((value) => [value.valueId, value]));
    const keysInUse = new Set(inUse.map(({ id, value }) => keyOf([id, value])));
    for (const each of renamedValues) {
      const target = valueById.get(each.targetId);
      if (target && !keysInUse.has(each.name))
        add(this.values, keyOf([target.name, formerOf(each)]), target.value, target);
    }
  }
}

/** Any scope may cover goods whose category is not known. */
function firstCovering(
  names: readonly ScopedName[] | undefined,
  category: CategoryNames | undefined,
): string | undefined {
  return names?.find(({ scope }) => !category || scope.every((name, level) => name === category[level]))
    ?.name;
}
