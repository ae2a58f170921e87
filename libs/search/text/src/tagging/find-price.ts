/** Finds the phrase of a query that limits the price, such as 500元以下 or "under $50". */
import { DIGITS, ENGLISH_NUMERAL, parseNumber } from './numerals';
import type { TaggedText } from './tag-text';
import { overlaps, type Span, type TextMatch } from './token-text';

/** Both bounds are inclusive, and in cents. */
export interface PriceRange {
  min?: number;
  max?: number;
}

export type PricePhrase = Span & PriceRange;

type Form = 'max' | 'min' | 'between' | 'around' | 'somewhatOver';

/** "Around 500" means this share more or less. */
const TOLERANCE = 0.2;
const MAX_PRICE = 1e9;

const HAN_AMOUNT = '[一二两三四五六七八九十百千万][零一二两三四五六七八九十百千万]{0,8}';
const MIXED_AMOUNT = String.raw`\d{1,4}(?:\.\d{1,2})?(?:[百千万]\d?(?!\d)|[kw](?![a-z]))`;
const SIGN = '[$¥€£]';
const CURRENCY = `块钱|元|块|人民币|美元|美金|港币|港元|刀|${SIGN}|(?:rmb|yuan|usd|dollars?|bucks|euros?|quid)(?![a-z])`;
const PRICE_WORD = String.raw`(?:价格|价位|价钱|售价|单价|预算|\b(?:priced?|budget|costing|costs?))`;
const HAS_CURRENCY = new RegExp(`${CURRENCY}|${PRICE_WORD}|价位`);

const money = (name: string): string =>
  String.raw`(?:${SIGN} ?)?(?<![\d.])(?<${name}>${MIXED_AMOUNT}|${DIGITS}|${HAN_AMOUNT}|${ENGLISH_NUMERAL})(?: ?(?:${CURRENCY}))?`;
const pattern = (body: string): RegExp =>
  new RegExp(`(?<phrase>(?:${PRICE_WORD}[在是:]? ?)?(?:${body}))`, 'g');
const AMOUNT = money('amount');

/** The first pattern that gives a price wins. */
const PATTERNS: [Form, RegExp][] = [
  ['between', pattern(String.raw`\bbetween ${AMOUNT} and ${money('upper')}`)],
  [
    'between',
    pattern(
      String.raw`(?:\bfrom |从)?${AMOUNT} ?(?:到|至|[-~–—]|to\b) ?${money('upper')}(?:之间|以内|价位)?`,
    ),
  ],
  [
    'max',
    pattern(
      String.raw`(?:不超过|不高于|不大于|不要超过|不到|低于|少于|小于|最多|最高|[<≤]=?|\b(?:under|below|(?:less|cheaper|no more|not more) than|not over|up to|at most|within|max)) ?${AMOUNT}(?:以下|以内)?`,
    ),
  ],
  [
    'max',
    pattern(
      String.raw`${AMOUNT} ?(?:及以下|以下|以内|之内|之下|封顶|不到|内(?![存衣裤胆置])|(?:or|and) (?:less|under|below)\b|max\b)`,
    ),
  ],
  [
    'min',
    pattern(
      String.raw`(?:不低于|不少于|不小于|超过|高于|大于|至少|最低|[>≥]=?|\b(?:over|above|(?:no less|more) than|at least)) ?${AMOUNT}(?:以上)?`,
    ),
  ],
  ['min', pattern(String.raw`${AMOUNT} ?(?:及以上|以上|往上|之上|(?:or|and) (?:more|up|over|above)\b)`)],
  ['around', pattern(String.raw`(?:大约|大概|\b(?:around|about|approximately)) ?${AMOUNT}(?:左右)?`)],
  ['around', pattern(`${AMOUNT} ?(?:左右|上下|价位)`)],
  ['somewhatOver', pattern(`${AMOUNT}多(?:${CURRENCY}|(?=的))`)],
  ['max', pattern(String.raw`(?:预算|\bbudget(?: of)?):? ?${AMOUNT}`)],
];

/** A number after one of these is something other than a price, as in 身高170以上. */
const OTHER_QUANTITY =
  /(?:尺码|码数|尺寸|身高|体重|腰围|胸围|容量|功率|内存|存储|像素|分辨率|续航|承重|重量|长度|宽度|高度|转速|亮度|销量|评分|年龄|型号|size|sizes|age|ages|aged|weight|spf|rtx|gtx|dpi|iso)在?$/;

export function findPrice(tagged: TaggedText): PricePhrase | undefined {
  const found: (PricePhrase & { form: Form })[] = [];
  if (!/[\d一二两三四五六七八九十百千万]|[a-z] [a-z]/.test(tagged.text.normalised)) return undefined;
  for (const [form, regExp] of PATTERNS) {
    for (const match of tagged.text.findAll(regExp)) {
      const range = !found.some((earlier) => overlaps(earlier, match)) && toRange(form, match, tagged);
      if (range) found.push({ start: match.start, end: match.end, form, ...range });
    }
  }
  const [first, second] = found.sort((a, b) => a.start - b.start);
  if (!first) return undefined;
  // 100元以上500元以下 is one range.
  const isRange =
    second && second.start <= first.end + 1 && [first.form, second.form].sort().join() === 'max,min';
  if (!isRange) return { start: first.start, end: first.end, min: first.min, max: first.max };
  return { start: first.start, end: second.end, min: first.min ?? second.min, max: first.max ?? second.max };
}

function toRange(form: Form, match: TextMatch, tagged: TaggedText): PriceRange | undefined {
  const { amount: text = '', upper, phrase = '' } = match.groups;
  const high = parseNumber(upper ?? text);
  // In 三到五百 and 2-3千, the power at the end belongs to both numbers.
  const sharedPower = upper && /^[^百千万kw]$/.test(text) && /[百千万kw]$/.exec(upper)?.[0];
  const amount = parseNumber(text + (sharedPower || ''));
  if (!(amount > 0 || (amount === 0 && form === 'between')) || !(high <= MAX_PRICE)) return undefined;
  if (tagged.measures.some((measure) => overlaps(measure, match) && !isAmountItself(measure, match, tagged)))
    return undefined;
  if (!HAS_CURRENCY.test(phrase) && !looksLikePrice(form, [amount, high], match, tagged)) return undefined;

  const cents = (value: number): number => Math.round(100 * value);
  if (form === 'max') return { max: cents(amount) };
  if (form === 'min') return { min: cents(amount) };
  if (form === 'around')
    return { min: cents(amount * (1 - TOLERANCE)), max: cents(amount * (1 + TOLERANCE)) };
  if (form === 'between') return amount < high ? { min: cents(amount), max: cents(high) } : undefined;
  // 两千多 is anything from 2,000 to the next thousand.
  return { min: cents(amount), max: cents(amount + 10 ** (/0*$/.exec(String(amount))?.[0].length ?? 0)) };
}

/** 1w is ten thousand before a currency, and otherwise one watt. */
function isAmountItself(measure: Span, { groups }: TextMatch, { text }: TaggedText): boolean {
  return text.keyOf(measure).endsWith('w') && HAS_CURRENCY.test(groups['phrase'] ?? '');
}

/** With no currency, a number is a price only if it is as round as a budget, and nothing says that it is something else. */
function looksLikePrice(
  form: Form,
  amounts: number[],
  { start, end }: Span,
  { text, names }: TaggedText,
): boolean {
  const previous = text.tokens[start - 1];
  const next = text.tokens[end];
  const followsLetters = previous?.kind === 'letters' && text.tokens[start]?.kind === 'digits';
  if (followsLetters && !text.tokens[start]?.hasGapBefore) return false;
  if (OTHER_QUANTITY.test(text.keyOf({ start: start - 3, end: start }))) return false;
  const isEnglish = text.tokens[start]?.kind === 'letters' || text.tokens[end - 1]?.kind === 'letters';
  // "Women over 50" is an age, and "up to 100 people" a count.
  if (isEnglish && names.some((name) => name.end === start && name.meanings.audience)) return false;
  if (next?.kind === 'letters' && (isEnglish ? !/^(?:for|with|in)$/.test(next.text) : !next.hasGapBefore))
    return false;
  const step = (amount: number): number =>
    form === 'between' || followsLetters || amount >= 1000 ? 100 : isEnglish ? 5 : 10;
  return amounts.every((amount) => amount >= 10 && (amount % step(amount) === 0 || amount % 100 === 99));
}
