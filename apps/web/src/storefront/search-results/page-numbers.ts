import { range } from 'es-toolkit';

const SLOTS = 7;

/**
 * Returns the first page, the last page and the pages around the current one. null marks a gap of two or more pages.
 */
export function pageNumbers(current: number, last: number): (number | null)[] {
  if (last <= SLOTS) return range(1, last + 1);
  if (current <= 4) return [1, 2, 3, 4, 5, null, last];
  if (current > last - 4) return [1, null, ...range(last - 4, last + 1)];
  return [1, null, current - 1, current, current + 1, null, last];
}
