/** Reads the start and end dates of a reduced price. */
import { Rejection, type Period } from '@huojia/contracts';
import { problem } from '@huojia/messages';

/** The API takes times between these. Shops write a year such as 2999 for an offer that has no end. */
const EARLIEST = Date.UTC(2000, 0);
const LATEST = Date.UTC(2100, 0);
const NO_DATE = /^(0000-00-00.*)?$/;
const YEAR_FIRST = /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[ T](\d\d?):(\d\d)(?::(\d\d))?)?$/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d\d|\d{4})(?:,? (\d\d?):(\d\d)(?::(\d\d))?(?:\s?([AP])M)?)?$/i;

export const isDate = (text: string): boolean => YEAR_FIRST.test(text) || YEAR_LAST.test(text);

/** Parses a date in local time. Returns undefined if the text is not a valid date in the given day and month order. */
function toTime(text: string, isDayFirst: boolean): number | undefined {
  const yearFirst = YEAR_FIRST.exec(text);
  const match = yearFirst ?? YEAR_LAST.exec(text);
  if (!match) return undefined;
  const [first = 0, second = 0, third = 0, hour = 0, minute = 0, seconds = 0] = match
    .slice(1, 7)
    .map((part: string | undefined) => Number(part ?? 0));
  const [month, day] = yearFirst ? [second, third] : isDayFirst ? [second, first] : [first, second];
  const year = yearFirst ? first : third + (third < 100 ? 2000 : 0);
  const hours = match[7] ? (hour % 12) + (/p/i.test(match[7]) ? 12 : 0) : hour;
  // `Date` would roll 31 February over into March. Day 0 of the next month is the last day of this one.
  const isRealDay = month >= 1 && month <= 12 && day >= 1 && day <= new Date(year, month, 0).getDate();
  if (!isRealDay || hours > 24 || minute > 59 || seconds > 59) return undefined;
  return new Date(year, month - 1, day, hours, minute, seconds).getTime();
}

/**
 * Returns the period of an offer, or `over` if it has ended by `now`. A date such as 3/4/27 is read both day first and
 * month first, and is rejected as ambiguous only if the two give different prices from now on.
 */
export function readOfferPeriod(start: string, end: string, now: number): Period | 'over' | Rejection {
  const readings = [true, false].flatMap((isDayFirst) => {
    const from = NO_DATE.test(start) ? -Infinity : toTime(start, isDayFirst);
    const last = NO_DATE.test(end) ? Infinity : toTime(end, isDayFirst);
    if (from === undefined || last === undefined) return [];
    // A date with no time lasts to the end of its day, which has 23 or 25 hours when the clocks change.
    const to = end.includes(':') || last === Infinity ? last + 1000 : new Date(last).setHours(24);
    return { from, to };
  });
  const dates = [start, end].filter(Boolean);

  if (readings.length === 0) return new Rejection(problem('platformFile.unreadableDates', { dates }));
  if (readings.every(({ to }) => to <= now)) return 'over';
  const [one, other = one] = readings.filter(({ from, to }) => from < to);
  if (!one || !other) return new Rejection(problem('platformFile.reversedDates', { dates }));
  if (one.to !== other.to || Math.max(one.from, now) !== Math.max(other.from, now))
    return new Rejection(problem('platformFile.ambiguousDates', { dates }));
  if (one.from >= LATEST) return 'over';
  return {
    ...(one.from > EARLIEST && { startTime: new Date(one.from).toISOString() }),
    ...(one.to < LATEST && { endTime: new Date(one.to).toISOString() }),
  };
}
