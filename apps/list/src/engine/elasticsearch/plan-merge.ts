import { sum } from 'es-toolkit';

/** While writes go on, merging fewer segments than this is not worth a request. */
const MIN_SEGMENTS_TO_MERGE = 4;
/** Up to this size a merge is cheap, however unequal its segments. */
const SMALL_BYTES = 1e6;
/** The engine would be slow to purge replaced documents from a segment of more than 5 GB. */
const MAX_BYTES = 4e9;

/**
 * Returns how many segments a shard should have once its smallest are merged. A segment is merged only into one of at
 * least twice its size, so a document is rewritten a logarithmic number of times.
 * @param isIdle whether writes have ended, so that the segments that are left will be searched for a long time
 */
export function segmentsAfterMerge(sizes: readonly number[], isIdle = false): number {
  const largestFirst = sizes.toSorted((a, b) => b - a);
  const from = largestFirst.findIndex((size, index) => {
    const merged = sum(largestFirst.slice(index));
    return merged <= SMALL_BYTES || (merged >= 2 * size && merged <= MAX_BYTES);
  });
  const minSegments = isIdle ? 2 : MIN_SEGMENTS_TO_MERGE;
  return from < 0 || sizes.length - from < minSegments ? sizes.length : from + 1;
}
