/** Sorts an attribute's values as a person would: sizes and quantities from small to large, and then text. */
import { LRUCache } from 'lru-cache';
import { DIGITS, HAN_NUMERAL, parseNumber } from '../tagging/numerals';
import { UNIT } from '../tagging/units';
import { dimensionOf, foldValue, toQuantity } from './quantity';

const MAX_CACHED_KEYS = 50_000;

const collator = new Intl.Collator('zh', { numeric: true });

const LETTER_SIZE = /^(?:(\d{1,2})x|(x*))([sml])(?![a-z])/;
const SIZE_WORDS: [RegExp, string][] = [
  [/^(?:extra-?|x-|[加特])(?=small|large|[大小][号码])/, 'x'],
  [/^(x*)(?:small|小[号码杯])/, '$1s'],
  [/^(?:medium|中[号码杯])/, 'm'],
  [/^(x*)(?:large|大[号码杯])/, '$1l'],
];
const HAN_COUNT = new RegExp(`^(?:${HAN_NUMERAL}|[单双])(?=${UNIT})`);
/** The first number of a range, as in 5-5.4英寸, takes the unit of the second. */
const MEASURE = new RegExp(
  String.raw`(^-)?(${DIGITS})(?:[-~到至](?:${DIGITS}))?([万亿]?(?:${UNIT})|[万亿])?`,
  'g',
);

/** A size in inches, such as 3/4 or 1-1/2. Other pairs of numbers, such as 8/128 or 165/88, are not fractions. */
const FRACTION = /^(?:(\d+)[- ])?([1-9]|[1-5]\d)\/(2|4|8|16|32|64)(?![\d.])(?!\s?g)/i;

function fractionToDecimal(value: string): string {
  return value
    .normalize('NFKC')
    .trim()
    .replace('⁄', '/')
    .replace(FRACTION, (all, whole = '0', top: string, bottom: string) =>
      Number(top) % 2 === 1 && Number(top) < Number(bottom)
        ? String(Number(whole) + Number(top) / Number(bottom))
        : all,
    );
}

interface SortKey {
  value: string;
  /** Values of one kind are compared by their numbers. Text has no kind, and goes last. */
  kind?: string;
  numbers: number[];
}

/** M is 0, L is 1, XL is 2 and S is -1. */
function rankOfSize(folded: string): number | undefined {
  const letters = SIZE_WORDS.reduce((text, [words, short]) => text.replace(words, short), folded);
  const [, count, xs = '', letter] = LETTER_SIZE.exec(letters) ?? [];
  if (letter === undefined) return undefined;
  return letter === 'm' ? 0 : (1 + (count ? Number(count) : xs.length)) * (letter === 's' ? -1 : 1);
}

function sortKeyOf(value: string, attributeName: string): SortKey {
  const folded = foldValue(fractionToDecimal(value));
  const size = rankOfSize(folded);
  if (size !== undefined) return { value, kind: ' size', numbers: [size] };
  const digits = folded.replace(HAN_COUNT, (count) =>
    String('单双'.indexOf(count) + 1 || parseNumber(count)),
  );
  const quantities = Array.from(digits.matchAll(MEASURE), ([, minus, number = '', unit = '']) =>
    toQuantity(parseNumber(number) * (minus ? -1 : 1), unit, attributeName),
  );
  const [first] = quantities;
  if (!first || !/^-?\d/.test(digits)) return { value, numbers: [] };
  return { value, kind: dimensionOf(first), numbers: quantities.map(({ amount }) => amount) };
}

function compare(one: SortKey, other: SortKey): number {
  if (one.kind !== other.kind)
    return other.kind === undefined || (one.kind !== undefined && one.kind < other.kind) ? -1 : 1;
  for (const [index, number] of one.numbers.entries()) {
    const difference = number - (other.numbers[index] ?? -Infinity);
    if (difference !== 0) return Math.sign(difference);
  }
  return one.numbers.length - other.numbers.length || collator.compare(one.value, other.value);
}

/** Every search sorts its facets, and mostly the same values. */
const sortKeys = new LRUCache<string, SortKey, [value: string, attributeName: string]>({
  max: MAX_CACHED_KEYS,
  memoMethod: (_key, _stale, { context }) => sortKeyOf(...context),
});

export function sortNaturally(values: readonly string[], attributeName: string): string[] {
  return values
    .map((value) =>
      sortKeys.memo(`${attributeName.length} ${attributeName}${value}`, { context: [value, attributeName] }),
    )
    .sort(compare)
    .map(({ value }) => value);
}
