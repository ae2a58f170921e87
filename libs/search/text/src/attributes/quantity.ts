/** Reads an attribute's value as a number with a unit. */
import { normalise } from '../analysis/normalise';
import { DIGITS, parseNumber } from '../tagging/numerals';
import { UNITS } from '../tagging/units';

export interface Quantity {
  /** The number and the unit as they are written, with the unit normalised. */
  number: number;
  unit: string;
  /** The same quantity in the base unit. A unit that is not known is its own base. */
  amount: number;
  base: string;
}

const QUANTITY = new RegExp(String.raw`^(-?)(${DIGITS})(\D{0,12})$`);
const MULTIPLIERS: Partial<Record<string, number>> = { 万: 1e4, 亿: 1e8 };

/** `g` is a gram or a gigabyte, and `m` a metre or a megabyte. */
export const AMBIGUOUS_UNITS: Partial<Record<string, string>> = { g: 'gb', m: 'mb' };
const STORAGE_NAME =
  /内存|运存|存储|储存|硬盘|显存|闪存|缓存|流量|memory|storage|\b(?:ram|rom|ssd|hdd|disk|cache)\b/;
const WEIGHT_NAME = /重|含量|weight/;
/** Where the attribute's name does not decide, only these numbers of `g` are gigabytes. */
const MEMORY_SIZES = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128, 256, 512];

/** Normalises case, width and script, and removes spaces other than those between two digits. */
export const foldValue = (value: string): string =>
  normalise(value)
    .replace(/\s+/g, ' ')
    .replace(/(?<!\d) | (?!\d)/g, '');

export function toQuantity(number: number, unit: string, attributeName = ''): Quantity {
  const multiplier = MULTIPLIERS[unit.charAt(0)];
  const spelling = multiplier ? unit.slice(1) : resolveUnit(number, unit, attributeName);
  const { base, factor } = UNITS.get(spelling)?.[0] ?? { base: spelling, factor: 1 };
  return { number, unit, amount: Number((number * factor * (multiplier ?? 1)).toPrecision(12)), base };
}

/** Returns undefined unless the whole value is one number and, perhaps, a unit. */
export function parseQuantity(value: string, attributeName = ''): Quantity | undefined {
  const [, minus, digits, unit = ''] = QUANTITY.exec(foldValue(value)) ?? [];
  return digits === undefined
    ? undefined
    : toQuantity(parseNumber(digits) * (minus ? -1 : 1), unit, attributeName);
}

/** Quantities of one dimension can be compared. Grams and gigabytes share one, since `g` is 1 of either. */
export const dimensionOf = ({ base }: Quantity): string => (base === 'gb' ? 'g' : base);

function resolveUnit(number: number, unit: string, attributeName: string): string {
  const ofStorage = AMBIGUOUS_UNITS[unit];
  if (!ofStorage) return unit;
  const name = normalise(attributeName);
  if (STORAGE_NAME.test(name)) return ofStorage;
  return unit === 'g' && MEMORY_SIZES.includes(number) && !WEIGHT_NAME.test(name) ? ofStorage : unit;
}
