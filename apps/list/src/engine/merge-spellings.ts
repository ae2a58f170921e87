import { sumBy } from 'es-toolkit';

/** One value of a facet. It has the commonest of its spellings, and the sum of their counts. */
export type Merged<Counted> = Counted & { key: string; spellings: Counted[] };

/**
 * The sum is exact for SKUs, since each has one spelling of a value. The variants of a product may have several, so an
 * engine that counts products must count a value with several spellings again.
 * @param counted the commonest first
 */
export function mergeSpellings<Counted extends { count: number }>(
  counted: readonly Counted[],
  keyOf: (each: Counted) => string,
): Merged<Counted>[] {
  const groups = new Map<string, Counted[]>();
  for (const each of counted) {
    const key = keyOf(each);
    const spellings = groups.get(key);
    if (spellings) spellings.push(each);
    else groups.set(key, [each]);
  }
  return Array.from(groups, ([key, spellings]) => ({
    ...(spellings[0] as Counted),
    count: sumBy(spellings, ({ count }) => count),
    key,
    spellings,
  }));
}
