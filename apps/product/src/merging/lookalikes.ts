/** Which names are probably one thing, typed twice. */

/** Spaces and separators go. `+`, `&` and `#` stay, since C, C++ and C# are three things. */
const fold = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}/、,.·'’"_()[\]【】®™-]/gu, '');

/** A gmall import tells namesakes apart by their ids. */
const withoutOwnId = (name: string, id: number): string => name.replace(new RegExp(` \\(${id}\\)$`), '');

export const categoryKeys = (name: string, id: number): string[] => [fold(withoutOwnId(name, id))];

/** `华为（HUAWEI）`, `华为/HUAWEI` and `华为HUAWEI` are each also 华为, and also huawei. */
export function brandKeys(name: string, id: number): string[] {
  const whole = withoutOwnId(name, id).normalize('NFKC');
  const [, outside, inside] =
    /^(.+?)\s*[(/](.+?)\)?$/.exec(whole) ??
    /^(\p{sc=Han}{2,})\s*([a-z][ -~]+)$/iu.exec(whole) ??
    /^([a-z][ -~]+?)\s*(\p{sc=Han}{2,})$/iu.exec(whole) ??
    [];
  if (outside === undefined || inside === undefined) return [fold(whole)];
  // A remark in the same script, such as (进口), is not another name of the brand.
  const isTranslation = /\p{sc=Han}/u.test(outside) !== /\p{sc=Han}/u.test(inside);
  return [whole, outside, ...(isTranslation ? [inside] : [])].map(fold);
}

/** The groups of two or more that shared keys connect. */
export function groupLookalikes<Item>(
  items: readonly Item[],
  keysOf: (item: Item) => readonly string[],
): Item[][] {
  const holders = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item).filter(Boolean)) {
      const list = holders.get(key) ?? [];
      holders.set(key, list);
      list.push(item);
    }
  }
  const groups: Item[][] = [];
  for (const item of items) {
    const group = new Set([item]);
    for (const member of group) {
      for (const key of keysOf(member)) {
        for (const holder of holders.get(key) ?? []) group.add(holder);
        holders.delete(key);
      }
    }
    if (group.size > 1) groups.push([...group]);
  }
  return groups;
}
