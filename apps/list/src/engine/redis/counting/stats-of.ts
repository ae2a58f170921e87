import type { NumberKey } from '../columns/segment-columns';
import type { Matches } from '../matching/matches';

/** Returns undefined if there are no matches. */
export function statsOf(
  matches: Matches,
  key: NumberKey,
): Record<'min' | 'max' | 'sum' | 'avg', number> | undefined {
  if (matches.length === 0) return undefined;
  const values = matches.numbers(key);
  let min = Infinity;
  let max = -Infinity;
  let sum = 0;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as number;
    if (value < min) min = value;
    if (value > max) max = value;
    sum += value;
  }
  return { min, max, sum, avg: sum / values.length };
}
