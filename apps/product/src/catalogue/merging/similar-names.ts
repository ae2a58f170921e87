/** Finds names that are probably spellings of the same brand or category. Two names are similar if they share a key. */

/** Removes case, width, spaces and separators. `+`, `&` and `#` stay, since C, C++ and C# are three things. */
const normalise = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}/、,.·'’"_()[\]【】®™-]/gu, '');

/** Matches the id in brackets that a gmall import appends to a duplicate name. */
const withoutOwnId = (name: string, id: number): string => name.replace(new RegExp(` \\(${id}\\)$`), '');

export const categoryKeys = (name: string, id: number): string[] => [normalise(withoutOwnId(name, id))];

/** `华为（HUAWEI）`, `华为/HUAWEI` and `华为HUAWEI` each get the keys 华为 and huawei. */
export function brandKeys(name: string, id: number): string[] {
  const whole = withoutOwnId(name, id).normalize('NFKC');
  const [, outside, inside] =
    /^(.+?)\s*[(/](.+?)\)?$/.exec(whole) ??
    /^(\p{sc=Han}{2,})\s*([a-z][ -~]+)$/iu.exec(whole) ??
    /^([a-z][ -~]+?)\s*(\p{sc=Han}{2,})$/iu.exec(whole) ??
    [];
  if (outside === undefined || inside === undefined) return [normalise(whole)];
  // A remark in the same script, such as (进口), is not another name of the brand.
  const isTranslation = /\p{sc=Han}/u.test(outside) !== /\p{sc=Han}/u.test(inside);
  return [whole, outside, ...(isTranslation ? [inside] : [])].map(normalise);
}

/** Returns the groups of two or more items that are connected by shared keys, directly or through other items. */
export function groupBySharedKeys<Item>(
  items: readonly Item[],
  keysOf: (item: Item) => readonly string[],
): Item[][] {
  const itemsByKey = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item).filter(Boolean)) {
      const list = itemsByKey.get(key) ?? [];
      itemsByKey.set(key, list);
      list.push(item);
    }
  }
  const groups: Item[][] = [];
  for (const item of items) {
    const group = new Set([item]);
    for (const member of group) {
      for (const key of keysOf(member)) {
        for (const other of itemsByKey.get(key) ?? []) group.add(other);
        itemsByKey.delete(key);
      }
    }
    if (group.size > 1) groups.push([...group]);
  }
  return groups;
}
