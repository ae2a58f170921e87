/** Finds quantities, dimensions and sizes, and gives each the canonical forms that equal ones share. */
import { adjacentPairs } from '../analysis/tokeniser';
import { DIGITS, ENGLISH_NUMERAL, HAN_NUMERAL, parseNumber } from './numerals';
import { overlaps, type Span, type TextMatch, type TokenText } from './token-text';
import { LENGTH_UNIT, toBaseUnits, UNIT, UNITS } from './units';

export interface Measure extends Span {
  kind: 'quantity' | 'fraction' | 'dimensions' | 'size';
  /** Such as `1500ml`. There are several when the unit is ambiguous or was left out. */
  canonical: string[];
  /** Other forms by which goods with this measure are found, such as the length of each side. */
  implied: string[];
}

type Forms = Pick<Measure, 'canonical'> & Partial<Pick<Measure, 'implied'>>;
type Groups = TextMatch['groups'];

const NO_DIGIT_BEFORE = String.raw`(?<![\d.])`;
const FRACTION = String.raw`(?:\d{1,2}-)?\d{1,2}/(?:2|3|4|8|16|32|64)(?!\d)`;
/** As in 200cm and "1-1/2 in. W". */
const SIDE = String.raw`(?:${FRACTION}|${DIGITS})(?:[ -]?(?:${LENGTH_UNIT})\.?)?(?: ?[wdhl](?= ?x|$| ))?`;
const TIMES = / ?[x×*] ?| by /;
const FRACTION_UNIT = String.raw`(?:inch(?:es)?|in|ft|lbs?|oz)(?![a-z])|英寸|寸|["”]`;

/** Where two patterns match the same tokens, the earlier one wins. */
const PATTERNS: [Measure['kind'], RegExp, (groups: Groups) => Forms][] = [
  [
    'dimensions',
    new RegExp(`${NO_DIGIT_BEFORE}(?<sides>${SIDE}(?:(?:${TIMES.source})${SIDE}){1,2})`, 'g'),
    readDimensions,
  ],
  [
    'fraction',
    new RegExp(
      String.raw`(?<![\d.]|\d/)(?:(?<whole>\d{1,2})(?<joint>[ -]))?(?<over>\d{1,2})[/⁄](?<under>2|3|4|8|16|32|64)[ -]?(?<unit>${FRACTION_UNIT})`,
      'g',
    ),
    readFraction,
  ],
  [
    'size',
    /(?<![a-z])(?:size )?(?<size>(?<![\d.])[2-9]x[sl]|x{1,5}[sl]|(?<=size )(?:[sml]|small|medium|large)|[sml](?=[码号]))(?![a-z])[码号]?/g,
    ({ size = '' }) => ({ canonical: [canonicalSize(size)] }),
  ],
  [
    'quantity',
    /\bsize (?<amount>\d{1,3}(?:\.5)?)(?![\d.])/g,
    (groups) => readQuantity({ ...groups, unit: '码' }),
  ],
  [
    'quantity',
    /\b(?:pack|set) of (?<amount>\d{1,4})(?![\d.])/g,
    (groups) => readQuantity({ ...groups, unit: 'pack' }),
  ],
  [
    'quantity',
    // In speech, 1米8 is 1.8 metres and 一斤半 is one and a half 斤.
    new RegExp(
      String.raw`${NO_DIGIT_BEFORE}(?<amount>[1-9一二两三])(?:(?<unit>米)(?<rest>\d{1,2}|[一二三四五六七八九]{1,2})(?![\d.]|${UNIT})|(?<halved>[米斤升匹])半)`,
      'g',
    ),
    readSpokenQuantity,
  ],
  [
    'quantity',
    new RegExp(
      `${NO_DIGIT_BEFORE}(?<amount>${DIGITS}|${HAN_NUMERAL}|半(?=[斤米升])|\\bhalf|${ENGLISH_NUMERAL})(?<tenThousand>万)?[ -]?(?<unit>${UNIT})(?<!\\w in(?= ?-?(?:\\d|one)))`,
      'g',
    ),
    readQuantity,
  ],
];

/** Every pattern needs one of these, and most attribute values and short queries have none. */
const MAY_HAVE_MEASURE = /[a-z\d一二两三四五六七八九十半]/;

export function findMeasures(text: TokenText): Measure[] {
  const measures: Measure[] = [];
  if (!MAY_HAVE_MEASURE.test(text.normalised)) return measures;
  for (const [kind, pattern, read] of PATTERNS) {
    for (const { start, end, groups } of text.findAll(pattern)) {
      if (measures.some((earlier) => overlaps(earlier, { start, end }))) continue;
      const { canonical, implied = [] } = read(groups);
      if (canonical.length > 0) measures.push({ kind, start, end, canonical, implied });
    }
  }
  return measures;
}

export function canContainAnother({ kind }: Measure): boolean {
  return kind !== 'quantity';
}

/** XXL and 2XL are the same size. */
export function canonicalSize(size: string): string {
  if (!size.includes('x')) return `size ${size.charAt(0)}`;
  return `size ${size.replace(/^x{2,}/, ({ length }) => `${length}x`)}`;
}

function formsOf(amount: number, unit: string): string[] {
  return Number.isNaN(amount) ? [] : toBaseUnits(amount, unit).map(({ amount, base }) => `${amount}${base}`);
}

function readQuantity({ amount = '', tenThousand, unit = '' }: Groups): Forms {
  return { canonical: formsOf(parseNumber(amount) * (tenThousand ? 10_000 : 1), unit) };
}

function readSpokenQuantity({ amount = '', unit, rest = '', halved = '' }: Groups): Forms {
  const decimals = unit ? Array.from(rest, parseNumber).join('') : '5';
  return { canonical: formsOf(Number(`${parseNumber(amount)}.${decimals}`), unit ?? halved) };
}

function readFraction({ whole = '0', joint, over, under, unit = '' }: Groups): Forms {
  const fraction = Number(over) / Number(under);
  if (fraction >= 1) return { canonical: [] };
  // After a space the whole number may belong to something else, as in "Model 10 1/2 inch".
  return {
    canonical: formsOf(Number(whole) + fraction, unit),
    implied: joint === ' ' ? formsOf(fraction, unit) : [],
  };
}

/** A side with no unit has that of the last side. The order of the sides does not matter. */
function readDimensions({ sides: text = '' }: Groups): Forms {
  const sides = text.split(TIMES).map((side) => {
    const [, amount = '', unit = ''] = /^([\d.,/-]*\d)[ -]?(.*?)\.?(?: [wdhl])?$/.exec(side.trim()) ?? [];
    return { amount: parseNumber(amount), unit: UNITS.get(unit)?.[0]?.base === 'mm' ? unit : '' };
  });
  const join = (amounts: number[]): string => amounts.toSorted((a, b) => a - b).join('x');
  const asWritten = join(sides.map(({ amount }) => amount));
  const lastUnit = sides.at(-1)?.unit ?? '';
  const lengths = sides.flatMap(({ amount, unit }) =>
    toBaseUnits(amount, unit || lastUnit).map((each) => each.amount),
  );
  const eachSide = lengths.map((length) => `${length}mm`);
  // A board of 2 x 4 x 8 is a 2x4.
  const pairs = sides.length > 2 ? adjacentPairs(sides.map(({ amount }) => amount)).map(join) : [];
  return {
    canonical: lastUnit ? [`${join(lengths)}mm`, asWritten] : [asWritten],
    implied: [...eachSide, ...pairs],
  };
}
