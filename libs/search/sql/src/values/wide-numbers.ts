/**
 * A wide number has more digits than a double holds. It is stored as a keyword: the scaled integer plus a bias, which
 * makes every value positive and of the same length, so that the keywords sort as the numbers do.
 */
import type { Column } from '../table';
import { clampMagnitude, scaledFloor } from './numbers';
import { parseTime } from './times';

/** MySQL's DECIMAL has at most 65 digits. */
const MAX_MAGNITUDE = 10n ** 65n;
const BIAS = 2n * MAX_MAGNITUDE;

/** A number with too many decimals gets an extra digit, so that it sorts between its two stored neighbours. */
export function toWide(text: string, decimals = 0): string {
  const { floor, isExact } = scaledFloor(text, decimals);
  return String(clampMagnitude(floor, MAX_MAGNITUDE) + BIAS) + (isExact ? '' : '5');
}

export function fromWide(stored: string, decimals = 0): string {
  const scaled = BigInt(stored) - BIAS;
  const digits = String(scaled < 0n ? -scaled : scaled).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  return (scaled < 0n ? '-' : '') + digits.slice(0, point) + (decimals > 0 ? `.${digits.slice(point)}` : '');
}

/** Encodes a literal for comparison with a wide column, which holds either numbers or times in microseconds. */
export function encodeWideLiteral(text: string, { decimals, asDate }: Column, zone: string): string {
  if (!asDate) return toWide(text, decimals);
  // Luxon keeps only milliseconds, so the digits after them are split off and added back.
  const [, upToMilliseconds = text, microseconds = '', offset = ''] =
    /^(.*\.\d{3})(\d{1,3})(\D.*)?$/.exec(text) ?? [];
  const milliseconds = parseTime(upToMilliseconds + offset, zone).toMillis();
  return toWide(String(BigInt(milliseconds) * 1000n + BigInt(microseconds.padEnd(3, '0'))));
}
