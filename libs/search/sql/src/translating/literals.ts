import { DateTime } from 'luxon';
import { SqlError } from '../sql-error';
import type { Column } from '../table';

/** The stored whole numbers that equal a literal: from the first, and below the second. There may be none. */
export type Bounds = [from: number, below: number];

const NUMBER = /^\s*([-+]?)(?=\.?\d)(\d{0,65})(?:\.(\d{0,65}))?(?:e([-+]?\d{1,2}))?\s*$/i;
const TIME = /^\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d{1,3}0*)?)? ?(Z|[-+]\d\d(:?\d\d)?)?)?$/;
export const PERIOD_FORMATS = { hour: 'yyyy-MM-dd HH', day: 'yyyy-MM-dd', month: 'yyyy-MM', year: 'yyyy' };
export type Period = keyof typeof PERIOD_FORMATS;
const LARGEST = BigInt(Number.MAX_SAFE_INTEGER);
/** MySQL's DECIMAL has at most 65 digits. */
const WIDEST = 10n ** 65n;

export function toNumber(text: string): number {
  if (!NUMBER.test(text)) throw new SqlError(`'${text}' is not a number`);
  return Number(text);
}

/** A decimal in units of a decimal place, rounded down. In integers, since 19.99 * 100 is not 1999 in floats. */
export function scaledFloor(text: string, decimals: number): { floor: bigint; isExact: boolean } {
  toNumber(text);
  const [, sign = '', whole = '', fraction = '', exponent = '0'] = NUMBER.exec(text) ?? [];
  const shift = decimals + Number(exponent) - fraction.length;
  const scaled = BigInt(`${sign}0${whole}${fraction}`) * 10n ** BigInt(Math.max(0, shift));
  const divisor = 10n ** BigInt(Math.max(0, -shift));
  return { floor: scaled / divisor - (scaled % divisor < 0n ? 1n : 0n), isExact: scaled % divisor === 0n };
}

const clamped = (value: bigint, limit: bigint): bigint =>
  value > limit ? limit : value < -limit ? -limit : value;

export function storedBounds(text: string, decimals: number): Bounds {
  const { floor, isExact } = scaledFloor(text, decimals);
  return [Number(clamped(isExact ? floor : floor + 1n, LARGEST)), Number(clamped(floor + 1n, LARGEST))];
}

/** Text that sorts as the number does. One with further decimals falls between its stored neighbours. */
export function toWide(text: string, decimals = 0): string {
  const { floor, isExact } = scaledFloor(text, decimals);
  return String(clamped(floor, WIDEST) + 2n * WIDEST) + (isExact ? '' : '5');
}

export function fromWide(stored: string, decimals = 0): string {
  const scaled = BigInt(stored) - 2n * WIDEST;
  const digits = String(scaled < 0n ? -scaled : scaled).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  return (scaled < 0n ? '-' : '') + digits.slice(0, point) + (decimals > 0 ? `.${digits.slice(point)}` : '');
}

/** A literal as a `wide` column stores it. */
export function wideLiteral(text: string, { decimals, asDate }: Column, zone: string): string {
  if (!asDate) return toWide(text, decimals);
  const [, inMilliseconds = text, finer = '', offset = ''] = /^(.*\.\d{3})(\d{1,3})(\D.*)?$/.exec(text) ?? [];
  return toWide(
    `${BigInt(toTime(inMilliseconds + offset, zone).toMillis()) * 1000n + BigInt(finer.padEnd(3, '0'))}`,
  );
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
