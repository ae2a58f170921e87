import { toValuesCell, type CategoryNames } from '@huojia/contracts';
import type { FormerNameEntity } from './former-name.entity';

/** The kinds of former names for category levels 1, 2 and 3. */
export const CATEGORY_KINDS = ['category1', 'category2', 'category'] as const;

interface Attribute {
  id: number;
  name: string;
  level: number;
  categoryId: number | null;
}

/** The recorded former names, and the current rows that they lead to or compete with. */
interface RenameRecords {
  formerNames: readonly FormerNameEntity[];
  /** For each level, the current path of every category by its id. */
  pathsByLevel: readonly Map<number, string[]>[];
  brands: readonly { former: string; name: string }[];
  renamedAttributes: readonly Attribute[];
  attributesWithFormerNames: readonly Attribute[];
  renamedValues: readonly (Attribute & { valueId: number; value: string })[];
  valuesWithFormerNames: readonly { attributeId: number; value: string }[];
}

/** The current name of an attribute or value, for the goods whose category path starts with `scope`. */
interface ScopedName {
  name: string;
  scope: readonly string[];
}

const keyOf = (names: readonly unknown[]): string => JSON.stringify(names);
/** Returns the former name of an attribute or value, without the attribute's id that is stored with it. */
export const plainNameOf = ({ name }: FormerNameEntity): string => (JSON.parse(name) as [number, string])[1];

/**
 * Translates former names of brands, categories, attributes and values into their current ones. A former name that staff
 * have since given to something else is not translated.
 */
export class Renames {
  private readonly brands = new Map<string, string>();
  private readonly paths = new Map<string, string[]>();
  private readonly pathsInUse = new Set<string>();
  private readonly attributes = new Map<string, ScopedName[]>();
  private readonly values = new Map<string, ScopedName[]>();

  constructor(records?: RenameRecords) {
    if (!records) return;
    for (const { former, name } of records.brands) this.brands.set(former, name);
    this.indexPaths(records);
    this.indexAttributes(records);
  }

  get hasAttributes(): boolean {
    return this.attributes.size + this.values.size > 0;
  }

  currentBrand(name: string): string {
    return this.brands.get(name) ?? name;
  }

  /** Maps a former category path to the current one. An unknown subcategory follows its renamed parent. */
  currentCategory(path: CategoryNames): CategoryNames {
    for (let depth = 3; depth > 0 && this.paths.size > 0; depth--) {
      const start = keyOf(path.slice(0, depth));
      if (this.pathsInUse.has(start)) break;
      const target = this.paths.get(start);
      if (target) return [...target, ...path.slice(depth)] as CategoryNames;
    }
    return path;
  }

  currentAttribute(name: string, category: CategoryNames | undefined): string {
    return firstCovering(this.attributes.get(name), category) ?? name;
  }

  /** @param attribute its current name */
  currentValue(attribute: string, value: string, category: CategoryNames | undefined): string {
    return firstCovering(this.values.get(keyOf([attribute, value])), category) ?? value;
  }

  /** Returns what a cell with this text may have held before a rename, for brand, category and attribute columns. */
  formerCells(column: string, cell: string): string[] {
    if (column === 'brand')
      return [...this.brands].flatMap(([former, name]) => (name === cell ? former : []));
    const namesIn = (key: string): string[] => JSON.parse(key) as string[];
    if (column === 'category') {
      return [...this.paths].flatMap(([key, path]) =>
        path.join(' > ') === cell ? namesIn(key).join(' > ') : [],
      );
    }
    const values = cell.split('\n');
    return [...this.values].flatMap(([key, targets]) => {
      const [attribute = '', former = ''] = namesIn(key);
      const index = values.findIndex((value) => targets.some(({ name }) => name === value));
      return `attr:${attribute}` === column && index >= 0 ? toValuesCell(values.with(index, former)) : [];
    });
  }

  private indexPaths({ formerNames, pathsByLevel }: RenameRecords): void {
    for (const paths of pathsByLevel) for (const path of paths.values()) this.pathsInUse.add(keyOf(path));
    for (const { kind, name, targetId } of formerNames) {
      const target = pathsByLevel[CATEGORY_KINDS.findIndex((each) => each === kind)]?.get(targetId);
      if (target && !this.pathsInUse.has(name)) this.paths.set(name, target);
    }
  }

  private indexAttributes(records: RenameRecords): void {
    const add = (names: Map<string, ScopedName[]>, key: string, name: string, owner: Attribute): void => {
      const scope = records.pathsByLevel[owner.level - 1]?.get(owner.categoryId ?? 0) ?? [];
      names.set(key, [...(names.get(key) ?? []), { name, scope }]);
    };

    // An attribute whose current name is another's former name is added first, so that it wins the lookup.
    for (const attribute of records.attributesWithFormerNames)
      add(this.attributes, attribute.name, attribute.name, attribute);
    for (const former of records.formerNames.filter(({ kind }) => kind === 'attribute')) {
      const target = records.renamedAttributes.find(({ id }) => id === former.targetId);
      if (target) add(this.attributes, plainNameOf(former), target.name, target);
    }

    const valueById = new Map(records.renamedValues.map((value) => [value.valueId, value]));
    const keysInUse = new Set(
      records.valuesWithFormerNames.map(({ attributeId, value }) => keyOf([attributeId, value])),
    );
    for (const former of records.formerNames.filter(({ kind }) => kind === 'value')) {
      const target = valueById.get(former.targetId);
      if (target && !keysInUse.has(former.name))
        add(this.values, keyOf([target.name, plainNameOf(former)]), target.value, target);
    }
  }
}

/** Returns the first name whose scope covers the category. Any scope matches when the category is unknown. */
function firstCovering(
  names: readonly ScopedName[] | undefined,
  category: CategoryNames | undefined,
): string | undefined {
  return names?.find(({ scope }) => !category || scope.every((name, level) => name === category[level]))
    ?.name;
}
