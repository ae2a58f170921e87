/** Decides whether a reduced price with start and end dates applies today. */
import { Rejection } from '@huojia/contracts';

const DAY_MS = 86_400_000;
const NO_DATE = /^(0000-00-00.*)?$/;
const YEAR_FIRST = /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[ T](\d\d?):(\d\d)(?::(\d\d))?)?$/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d\d|\d{4})(?:,? (\d\d?):(\d\d)(?::(\d\d))?(?:\s?([AP])M)?)?$/i;

export const DATED_OFFER =
  'a sale price has dates. The price in force today is imported, and will not change by itself';

export const isYearFirst = (date: string): boolean => YEAR_FIRST.test(date);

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
 * Whether `now` is between the dates. A date such as 3/4/27 is read both day first and month first, and is rejected as
 * ambiguous only if the two give different results.
 */
export function isOfferInForce(start: string, end: string, now: number): boolean | Rejection {
  const results = [true, false].flatMap((isDayFirst) => {
    const from = NO_DATE.test(start) ? -Infinity : toTime(start, isDayFirst);
    const to = NO_DATE.test(end) ? Infinity : toTime(end, isDayFirst);
    if (from === undefined || to === undefined) return [];
    // A date with no time lasts to the end of its day.
    return now >= from && now < to + (end.includes(':') ? 1000 : DAY_MS);
  });
  if (results[0] !== undefined && results.every((result) => result === results[0])) return results[0];
  const dates = [start, end].filter(Boolean).map((date) => JSON.stringify(date));
  const cause = results.length > 0 ? 'can be read in two ways' : 'cannot be read';
  return new Rejection(`the sale's dates (${dates.join(', ')}) ${cause}. Write them as 2027-01-31`);
}
