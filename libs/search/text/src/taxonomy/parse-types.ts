/**
 * Parses the departments' data files. A line is one product type, and two spaces of indentation make it a child:
 *
 *     手机壳 手机套 | phone case, cell phone case | for mobile phone | also phone accessory
 *
 * The first name in each language is the label, and the English label is the id. `for` names the types that it is an
 * accessory of, with `*` for any, and its children inherit that. `also` names further parents, and `or` its
 * substitutes. English names are in the singular. `parse-names.ts` explains the marks before names.
 */
import { uniq } from 'es-toolkit';
import { parseNames, type DataFile, type Name } from './parse-names';
import { ACCESSORY, type ProductType } from './product-type';

interface Definition {
  type: ProductType;
  names: Name[];
  options: string[];
}

export function parseTypes(files: readonly DataFile[]): { type: ProductType; names: Name[] }[] {
  const definitions = files.flatMap(parseTree);
  const types = new Map(definitions.map(({ type }) => [type.id, type]));
  const findType = (id: string): ProductType => {
    const type = types.get(id);
    if (!type) throw new Error(`The taxonomy has no type "${id}"`);
    return type;
  };
  for (const { type, options } of definitions) {
    if (findType(type.id) !== type) throw new Error(`The taxonomy has the type "${type.id}" twice`);
    const hostIds = idsAfter('for', options);
    type.hosts = hostIds.filter((id) => id !== '*').map(findType);
    type.substitutes = idsAfter('or', options).map(findType);
    type.parents.push(...idsAfter('also', options).map(findType));
    if (hostIds.length > 0 && type.id !== ACCESSORY)
      type.parents = uniq([...type.parents, findType(ACCESSORY)]);
  }
  for (const type of types.values()) inherit(type);
  return definitions;
}

function parseTree({ rows }: DataFile): Definition[] {
  const path: ProductType[] = [];
  return rows.map(({ depth, cells: [chinese, english, ...options] }) => {
    const names = parseNames(chinese, english);
    const type: ProductType = {
      id: names.find(({ isEnglish }) => isEnglish)?.text ?? '',
      chineseLabel: names[0]?.text ?? '',
      names: names.filter(({ kind }) => kind !== 'implying').map(({ text }) => text),
      parents: path.slice(0, depth).slice(-1),
      lineage: new Set(),
      hosts: [],
      substitutes: [],
      descendantCount: 0,
    };
    path[depth] = type;
    return { type, names, options };
  });
}

function idsAfter(keyword: string, options: readonly string[]): string[] {
  return options
    .filter((option) => option.startsWith(`${keyword} `))
    .flatMap((option) => option.slice(keyword.length).split(','))
    .map((id) => id.trim());
}

function inherit(type: ProductType): void {
  if (type.lineage.size > 0) return;
  type.lineage.add(type);
  for (const parent of type.parents) {
    inherit(parent);
    for (const ancestor of parent.lineage) type.lineage.add(ancestor);
  }
  if (type.hosts.length === 0) type.hosts = uniq(type.parents.flatMap(({ hosts }) => hosts));
  for (const ancestor of type.lineage) if (ancestor !== type) ancestor.descendantCount += 1;
}
