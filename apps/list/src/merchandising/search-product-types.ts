/** Lets staff find a type in the built-in taxonomy by any of its names. */
import type { ProductTypeInfo } from '@huojia/contracts';
import { builtInTaxonomy, normalisedKey, tokenise, type ProductType } from '@huojia/search/text';
import { once, sortBy, uniq } from 'es-toolkit';

const keyOf = (text: string): string => normalisedKey(tokenise(text));

const allNames = once(() =>
  Array.from(builtInTaxonomy().types.values()).flatMap((type) =>
    type.names.map((name) => ({ key: keyOf(name), type })),
  ),
);

/** Without a query, it returns the top level of the taxonomy. */
export function searchProductTypes(query: string | undefined, limit: number): ProductTypeInfo[] {
  const types = query === undefined ? topLevel() : findByName(query);
  return types
    .slice(0, limit)
    .map((type) => ({ id: type.id, label: type.chineseLabel, path: pathTo(type), names: type.names }));
}

/** The largest departments come first. */
function topLevel(): ProductType[] {
  const roots = Array.from(builtInTaxonomy().types.values()).filter(({ parents }) => parents.length === 0);
  return sortBy(roots, [({ descendantCount }) => -descendantCount]);
}

/** Returns the types that have this name, then those with a name that contains it, and then those that it ends in. */
function findByName(query: string): ProductType[] {
  const typed = keyOf(query);
  if (typed === '') return [];
  // The taxonomy's own lookup also knows plurals, and product lines such as iPhone.
  const exact = sortBy(builtInTaxonomy().find(query)?.types ?? [], [
    ({ kind }) => (kind === 'strong' ? 0 : 1),
  ]);
  const containing = sortBy(
    allNames().filter(({ key }) => key.includes(typed)),
    [({ key }) => (key.startsWith(typed) || key.endsWith(typed) ? 0 : 1), ({ key }) => key.length],
  );
  const heads = sortBy(
    allNames().filter(({ key }) => typed.endsWith(key)),
    [({ key }) => -key.length],
  );
  return uniq([...exact, ...containing, ...heads].map(({ type }) => type));
}

/** A type's first parent is the one that it is listed under. */
function pathTo({ parents: [parent], chineseLabel }: ProductType): string[] {
  return [...(parent ? pathTo(parent) : []), chineseLabel];
}
