import { DateTime } from 'luxon';
import { sqlError } from '../sql-error';

const TIME = /^\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d{1,3}0*)?)? ?(Z|[-+]\d\d(:?\d\d)?)?)?$/;

/** The calendar periods that a time can be truncated to, with the Luxon format in which each is written. */
export const PERIOD_FORMATS = { hour: 'yyyy-MM-dd HH', day: 'yyyy-MM-dd', month: 'yyyy-MM', year: 'yyyy' };
export type Period = keyof typeof PERIOD_FORMATS;

export function parseTime(text: string, zone: string): DateTime {
  const time = DateTime.fromISO(text.replace(' ', 'T').replace(' ', ''), { zone });
  if (TIME.test(text) && time.isValid) return time;
  throw sqlError('sql.notTime', { value: text });
}

/**
 * Returns the start of the period. The literal must have the period's output format, since MySQL compares
 * it as text.
 */
export function parsePeriod(text: string, zone: string, period: Period): DateTime {
  const start = DateTime.fromFormat(text, PERIOD_FORMATS[period], { zone });
  if (start.isValid) return start;
  throw sqlError('sql.wrongDateFormat', { value: text, format: PERIOD_FORMATS[period].toUpperCase() });
}
