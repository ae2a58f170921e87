/**
 * The non-negative whole numbers that every SKU has, which staff and files set and search can sort by. The catalogue's
 * schemas, and product's reads, writes, imports and exports, all derive from this list. A new counter goes at its end,
 * because export stamps depend on the order. It also needs a column in product's `SkuEntity`, a migration, and a row in
 * list's `engine/fields.ts`.
 */
export const SKU_COUNTERS = ['saleCount', 'commentCount'] as const;
export type SkuCounter = (typeof SKU_COUNTERS)[number];
export type SkuCounters = Record<SkuCounter, number>;

/** Builds an object with one property for each counter, such as a part of a schema or of a row. */
export function mapCounters<T>(valueOf: (counter: SkuCounter) => T): Record<SkuCounter, T> {
  const values = {} as Record<SkuCounter, T>;
  for (const counter of SKU_COUNTERS) values[counter] = valueOf(counter);
  return values;
}
