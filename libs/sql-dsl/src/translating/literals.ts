import { DateTime } from 'luxon';
import { SqlError } from '../sql-error';

/** The stored whole numbers that equal a literal: from the first, and below the second. There may be none. */
export type Bounds = [from: number, below: number];

const NUMBER = /^\s*([-+]?)(?=\.?\d)(\d{0,60})(?:\.(\d{0,60}))?(?:e([-+]?\d{1,2}))?\s*$/i;
const TIME = /^\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d{1,3}0*)?)? ?(Z|[-+]\d\d(:?\d\d)?)?)?$/;
export const PERIOD_FORMATS = { hour: 'yyyy-MM-dd HH', day: 'yyyy-MM-dd', month: 'yyyy-MM', year: 'yyyy' };
export type Period = keyof typeof PERIOD_FORMATS;
const LARGEST = BigInt(Number.MAX_SAFE_INTEGER);

export function toNumber(text: string): number {
  if (!NUMBER.test(text)) throw new SqlError(`'${text}' is not a number`);
  return Number(text);
}

/** In integers, since 19.99 * 100 is not 1999 in floats. */
export function storedBounds(text: string, decimals: number): Bounds {
  toNumber(text);
  const [, sign = '', whole = '', fraction = '', exponent = '0'] = NUMBER.exec(text) ?? [];
  const shift = decimals + Number(exponent) - fraction.length;
  const scaled = BigInt(`${sign}0${whole}${fraction}`) * 10n ** BigInt(Math.max(0, shift));
  const divisor = 10n ** BigInt(Math.max(0, -shift));
  const floor = scaled / divisor - (scaled % divisor < 0n ? 1n : 0n);
  const clamped = (value: bigint): number =>
    Number(value > LARGEST ? LARGEST : value < -LARGEST ? -LARGEST : value);
  return [clamped(scaled % divisor === 0n ? floor : floor + 1n), clamped(floor + 1n)];
}

/** A period must be written as it is shown, since MySQL compares those as text. */
export function toTime(text: string, zone: string, period?: Period): DateTime {
  if (period) {
    const start = DateTime.fromFormat(text, PERIOD_FORMATS[period], { zone });
    if (start.isValid) return start;
    throw new SqlError(`'${text}' must be written as ${PERIOD_FORMATS[period].toUpperCase()}`);
  }
  const time = DateTime.fromISO(text.replace(' ', 'T').replace(' ', ''), { zone });
  if (TIME.test(text) && time.isValid) return time;
  throw new SqlError(
    `'${text}' is not a time, such as '2027-01-31', '2027-01-31 08:00:00' or '2027-01-31T08:00:00+08:00'`,
  );
}
