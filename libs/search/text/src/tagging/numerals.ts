/** Patterns for numbers as people write them in digits, in Chinese and in English, and their values. */

const HAN_DIGITS = '零一二三四五六七八九';
const HAN_POWERS: Partial<Record<string, number>> = {
  十: 10,
  百: 100,
  千: 1000,
  k: 1000,
  万: 10_000,
  w: 10_000,
};
const ENGLISH_ONES =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const ENGLISH_TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ENGLISH_WORD = `(?:${[...ENGLISH_ONES, ...ENGLISH_TENS, 'hundred', 'thousand'].join('|')})\\b`;

/** A comma before three digits separates thousands. Before one or two, it is a decimal comma. */
export const DIGITS = String.raw`\d{1,3}(?:,\d{3}){1,3}(?:\.\d+)?(?!\d)|\d{1,12}(?:\.\d+|,\d{1,2}(?!\d))?`;
export const HAN_NUMERAL =
  '[一二两三四五六七八九十][零一二两三四五六七八九十百千万]{0,8}(?:点[零一二三四五六七八九]{1,2})?';
export const ENGLISH_NUMERAL = `\\b(?:a (?=hundred|thousand))?${ENGLISH_WORD}(?:[ -]${ENGLISH_WORD}){0,4}`;

/** Returns NaN for what is not one number, such as 三四 ("three or four"). */
export function parseNumber(text: string): number {
  if (text === '半' || text === 'half') return 0.5;
  const [, whole = 0, over, under] = /^(?:(\d+)-)?(\d+)\/(\d+)$/.exec(text) ?? [];
  if (under) return Number(whole) + Number(over) / Number(under);
  // Nobody writes three zeros as decimals, but much of Europe writes 20.000 for twenty thousand.
  if (/^[1-9]\d{0,2}\.000$/.test(text)) return 1000 * Number(text);
  if (/^[\d.,]+$/.test(text)) return Number(text.replace(/,(?=\d{3})/g, '').replace(',', '.'));
  return /^[a-z -]+$/.test(text) ? parseEnglish(text) : parseChinese(text);
}

/** Digits may stand in for numerals, as in 1万2 and 1.5k. */
function parseChinese(text: string): number {
  const [whole = '', decimals = ''] = text.replaceAll('两', '二').split('点');
  let total = 0;
  let pending: number | undefined;
  // A last digit with no power of its own is one place below the power before it: 两千五 is 2,500.
  let lastPlace = 1;
  for (const piece of whole.match(/[\d.]+|\S/g) ?? []) {
    const power = HAN_POWERS[piece];
    if (power) {
      total = power === 10_000 ? (total + (pending ?? 0) || 1) * power : total + (pending ?? 1) * power;
      pending = undefined;
      lastPlace = power / 10;
    } else if (piece === '零') lastPlace = 1;
    else if (pending !== undefined) return NaN;
    else pending = HAN_DIGITS.includes(piece) ? HAN_DIGITS.indexOf(piece) : Number(piece);
  }
  const last = pending ?? 0;
  const fraction = Array.from(decimals, (digit) => HAN_DIGITS.indexOf(digit)).join('');
  return total + last * (last < 10 ? lastPlace : 1) + Number(`0.${fraction}`);
}

function parseEnglish(text: string): number {
  let total = 0;
  let group = 0;
  for (const word of text.split(/[ -]/)) {
    if (word === 'thousand') {
      total += 1000 * (group || 1);
      group = 0;
    } else if (word === 'hundred') group = 100 * (group || 1);
    else if (ENGLISH_TENS.includes(word)) group += 20 + 10 * ENGLISH_TENS.indexOf(word);
    else group += Math.max(0, ENGLISH_ONES.indexOf(word));
  }
  return total + group;
}
