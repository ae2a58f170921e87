import { distance } from 'fastest-levenshtein';

/**
 * The edit distance between two words, or undefined if it is above `maxEdits`. A transposition of two adjacent letters
 * is one edit, as in Lucene's fuzzy queries.
 */
export function editDistanceWithin(first: string, second: string, maxEdits: number): number | undefined {
  if (Math.abs(first.length - second.length) > maxEdits) return undefined;
  // Plain Levenshtein distance counts a transposition as two edits, and quickly rules out nearly every word.
  if (distance(first, second) > 2 * maxEdits) return undefined;
  for (let edits = 0; edits <= maxEdits; edits += 1) {
    if (isWithin(first, second, edits)) return edits;
  }
  return undefined;
}

/** Tries each kind of edit at the first difference. That is exponential in `edits`, which is at most 2 for typos. */
function isWithin(first: string, second: string, edits: number): boolean {
  if (first === second) return true;
  if (edits === 0) return false;
  let at = 0;
  while (first[at] === second[at]) at += 1;
  const skipping = (inFirst: number, inSecond: number): boolean =>
    isWithin(first.slice(at + inFirst), second.slice(at + inSecond), edits - 1);
  const isTransposed = first[at] === second[at + 1] && first[at + 1] === second[at];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (isTransposed && skipping(2, 2));
}
