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
  const merged = new Map<string, Merged<Counted>>();
  for (const each of counted) {
    const key = keyOf(each);
    const first = merged.get(key);
    if (first) {
      first.count += each.count;
      first.spellings.push(each);
    } else {
      // V8 is several times slower at adding properties after a spread, and this runs for each value of each facet.
      merged.set(key, Object.assign({}, each, { key, spellings: [each] }));
    }
  }
  return [...merged.values()];
}

/** Like `mergeSpellings`, for a caller that needs only the sums. It is quick when no two are one value, as is usual. */
export function sumSpellings<Counted extends { count: number }>(
  counted: Counted[],
  keyOf: (each: Counted) => string | number,
): Counted[] {
  if (new Set(counted.map(keyOf)).size === counted.length) return counted;
  return mergeSpellings(counted, (each) => String(keyOf(each)));
}
