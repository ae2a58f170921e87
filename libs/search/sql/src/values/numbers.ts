/** Parses numeric literals exactly, into the scaled integers in which decimal columns are stored. */
import { sqlError } from '../sql-error';

/** The half-open range of stored integers that are equal to a literal. It is empty if none is. */
export type StoredRange = [start: number, end: number];

const NUMBER = /^\s*([-+]?)(?=\.?\d)(\d{0,65})(?:\.(\d{0,65}))?(?:e([-+]?\d{1,2}))?\s*$/i;
const MAX_SAFE_INTEGER = BigInt(Number.MAX_SAFE_INTEGER);

export function parseNumber(text: string): number {
  matchNumber(text);
  return Number(text);
}

/** Returns `floor(number * 10^decimals)`. It uses integers, because 19.99 * 100 is not 1999 in floating point. */
export function scaledFloor(text: string, decimals: number): { floor: bigint; isExact: boolean } {
  const [, sign = '', whole = '', fraction = '', exponent = '0'] = matchNumber(text);
  const shift = decimals + Number(exponent) - fraction.length;
  const scaled = BigInt(`${sign}0${whole}${fraction}`) * 10n ** BigInt(Math.max(0, shift));
  const divisor = 10n ** BigInt(Math.max(0, -shift));
  const remainder = scaled % divisor;
  return { floor: scaled / divisor - (remainder < 0n ? 1n : 0n), isExact: remainder === 0n };
}

export function toStoredRange(text: string, decimals: number): StoredRange {
  const { floor, isExact } = scaledFloor(text, decimals);
  const start = isExact ? floor : floor + 1n;
  return [
    Number(clampMagnitude(start, MAX_SAFE_INTEGER)),
    Number(clampMagnitude(floor + 1n, MAX_SAFE_INTEGER)),
  ];
}

export function clampMagnitude(value: bigint, limit: bigint): bigint {
  if (value > limit) return limit;
  return value < -limit ? -limit : value;
}

function matchNumber(text: string): RegExpExecArray {
  const match = NUMBER.exec(text);
  if (!match) throw sqlError('sql.notNumber', { value: text });
  return match;
}
