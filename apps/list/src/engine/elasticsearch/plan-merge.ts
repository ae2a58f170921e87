import { sum } from 'es-toolkit';

/** A merge of fewer is not worth its call. */
const MIN_MERGED = 4;
/** Up to this size a merge is cheap, however unequal its segments. */
const SMALL_BYTES = 1e6;
/** Past 5 GB, the engine would be slow to clear a segment of replaced documents. */
const MAX_BYTES = 4e9;

/**
 * How many segments should be left of a shard's, once the smallest are merged. A segment is rewritten only into one of
 * twice its size, so a document is rewritten a logarithmic number of times.
 */
export function segmentsAfterMerge(sizes: readonly number[]): number {
  const largestFirst = sizes.toSorted((a, b) => b - a);
  const from = largestFirst.findIndex((size, place) => {
    const merged = sum(largestFirst.slice(place));
    return merged <= SMALL_BYTES || (merged >= 2 * size && merged <= MAX_BYTES);
  });
  return from < 0 || sizes.length - from < MIN_MERGED ? sizes.length : from + 1;
}
