/** Finds the phrase of a query that limits the price, such as 500元以下 or "under $50". */
import { DIGITS, ENGLISH_NUMERAL, parseNumber } from './numerals';
import type { TaggedText } from './tag-text';
import { contains, overlaps, type Span, type TextMatch } from './token-text';

/** Both bounds are inclusive, and in cents. */
export interface PriceRange {
  min?: number;
  max?: number;
}

export interface PricePhrase extends Span, PriceRange {
  /** Whether it may well be something else, as 10000以上 is for a power bank. */
  isAmbiguous: boolean;
}

type Form = 'max' | 'min' | 'between' | 'around' | 'somewhatOver' | 'plain' | 'several';

/** "Around 500" means this share more or less. */
const TOLERANCE = 0.2;
const MAX_PRICE = 1e9;

const HAN_AMOUNT =
  '(?<![一二两三四五六七八九十百千万几])[一二两三四五六七八九十百千万][零一二两三四五六七八九十百千万]{0,8}';
const MIXED_AMOUNT = String.raw`\d{1,4}(?:\.\d{1,2})?(?:[百千万]\d?(?!\d)|[kw](?![a-z]))`;
const SIGN = '[$¥€£]';
const CURRENCY = `块钱|元|块|人民币|美元|美金|港币|港元|蚊(?![香帐子])|刀|${SIGN}|(?:rmb|yuan|usd|dollars?|bucks|euros?|quid)(?![a-z])`;
const PRICE_WORD = String.raw`(?:价格|价位|价钱|售价|单价|预算|\b(?:priced?|budget|costing|costs?))`;
const MENTIONS_MONEY = new RegExp(`${CURRENCY}|${PRICE_WORD}`);
const MAX_PHRASES = 2;

const money = (name: string): string =>
  String.raw`(?:${SIGN} ?)?(?<${name}>(?<![\d.])(?:${MIXED_AMOUNT}|${DIGITS})|${HAN_AMOUNT}|${ENGLISH_NUMERAL})(?: ?(?:${CURRENCY}))?`;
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
      String.raw`(?:(?:不要?|不能|不可以?|别)(?:超过|高于|大于)|不到|(?<![不要能别])(?:低于|少于|小于)|最多|最高|[<≤]=?|\b(?:under|below|(?:less|cheaper|no more|not more) than|not over|up to|at most|within|max(?= ?${SIGN}))) ?${AMOUNT}(?:以下|以内)?`,
    ),
  ],
  [
    'max',
    pattern(
      String.raw`${AMOUNT} ?(?:及以下|以下|以内|之内|之下|封顶|不到|内(?![存衣裤胆置])|(?:or|and) (?:less|under|below)\b)`,
    ),
  ],
  [
    'min',
    pattern(
      String.raw`(?:(?:不要?|不能|别)(?:低于|少于|小于)|超过|高于|大于|至少|最低|[>≥]=?|\b(?:over|above|(?:no less|more) than|at least)) ?${AMOUNT}(?:以上)?`,
    ),
  ],
  ['min', pattern(String.raw`${AMOUNT} ?(?:及以上|以上|往上|之上|(?:or|and) (?:more|up|over|above)\b)`)],
  ['around', pattern(String.raw`(?:大约|大概|\b(?:around|about|approximately)) ?${AMOUNT}(?:左右)?`)],
  ['around', pattern(`${AMOUNT} ?(?:左右|上下|价位)`)],
  ['somewhatOver', pattern(`${AMOUNT}(?:[多来](?:${CURRENCY})|多(?=的|$)|出头)`)],
  [
    'several',
    pattern(
      `(?<amount>几|[一二两三四五六七八][二两三四五六七八九])(?<power>[十百千万])(?:${CURRENCY}|(?=的|$))`,
    ),
  ],
  ['max', pattern(String.raw`(?:预算|\bbudget(?: of)?):? ?${AMOUNT}`)],
  // An amount alone is a price only as in 200元的鞋 and 千元机. In 100元话费 it is what is sold.
  ['plain', pattern(`${AMOUNT}(?<=[元块钱])(?=的)|(?<power>[百千万])元`)],
];

/** A number after one of these is something other than a price, as in 身高170以上. */
const OTHER_QUANTITY =
  /(?:尺码|码数|尺寸|身高|体重|腰围|胸围|容量|功率|内存|存储|像素|分辨率|续航|承重|重量|长度|宽度|高度|转速|亮度|销量|评分|年龄|型号|size|sizes|age|ages|aged|weight|spf|rtx|gtx|dpi|iso)在?$/;

/** @param readsAmbiguous whether to include the phrases that may be something else */
export function findPrices(tagged: TaggedText, readsAmbiguous: boolean): PricePhrase[] {
  const found: PricePhrase[] = [];
  if (!/[\d一二两三四五六七八九十百千万]|[a-z] [a-z]/.test(tagged.text.normalised)) return found;
  for (const [form, regExp] of PATTERNS) {
    for (const match of tagged.text.findAll(regExp)) {
      const { start, end, groups } = match;
      const range = !found.some((earlier) => overlaps(earlier, match)) && toRange(form, match, tagged);
      const isAmbiguous =
        form === 'plain' || (form !== 'max' && !MENTIONS_MONEY.test(groups['phrase'] ?? ''));
      if (range && (readsAmbiguous || !isAmbiguous)) found.push({ start, end, isAmbiguous, ...range });
    }
  }
  const phrases = found.sort((a, b) => a.start - b.start).slice(0, MAX_PHRASES);
  const [first, second] = phrases;
  const min = first?.min ?? second?.min;
  const max = first?.max ?? second?.max;
  // 100元以上500元以下 is one range.
  if (!first || second?.start !== first.end || min === undefined || max === undefined) return phrases;
  const isAmbiguous = first.isAmbiguous && second.isAmbiguous;
  return [
    { start: first.start, end: second.end, isAmbiguous, min: Math.min(min, max), max: Math.max(min, max) },
  ];
}

function toRange(form: Form, match: TextMatch, tagged: TaggedText): PriceRange | undefined {
  const { power = '', amount: text = power, upper, phrase = '' } = match.groups;
  const cents = (value: number): number => Math.round(100 * value);
  if (
    tagged.names.some((name) => overlaps(name, match) && name.end - name.start > 1 && !contains(match, name))
  )
    return undefined;
  if (form === 'several') {
    // 两三百 runs from 200 to 300, and 几百 from 100 to 1,000.
    const [low = 1, high = 10] = text === '几' ? [] : Array.from(text, parseNumber);
    return low < high
      ? { min: cents(low * parseNumber(power)), max: cents(high * parseNumber(power)) }
      : undefined;
  }
  const high = parseNumber(upper ?? text);
  // In 三到五百 and 2-3千, the power at the end belongs to both numbers.
  const sharedPower = upper && /^[^百千万kw]$/.test(text) && /[百千万kw]$/.exec(upper)?.[0];
  const amount = parseNumber(text + (sharedPower || ''));
  if (!(amount > 0 || (amount === 0 && form === 'between')) || !(high <= MAX_PRICE)) return undefined;
  if (tagged.measures.some((measure) => overlaps(measure, match) && !isAmountItself(measure, match, tagged)))
    return undefined;
  // 块 also counts the pieces of a toy.
  if (
    /块(?!钱)/.test(phrase) &&
    /积木|拼图/.test(tagged.text.normalised) &&
    !/元|价|预算/.test(phrase) &&
    form !== 'max'
  )
    return undefined;
  if (!MENTIONS_MONEY.test(phrase) && !looksLikePrice(form, [amount, high], match, tagged)) return undefined;

  if (form === 'max') return { max: cents(amount) };
  if (form === 'min') return { min: cents(amount) };
  if (form === 'around' || form === 'plain')
    return { min: cents(amount * (1 - TOLERANCE)), max: cents(amount * (1 + TOLERANCE)) };
  if (form === 'between') return amount < high ? { min: cents(amount), max: cents(high) } : undefined;
  // 两千多 is anything from 2,000 to the next thousand.
  return { min: cents(amount), max: cents(amount + 10 ** (/0*$/.exec(String(amount))?.[0].length ?? 0)) };
}

/** 1w is ten thousand before a currency, and otherwise one watt. */
function isAmountItself(measure: Span, { groups }: TextMatch, { text }: TaggedText): boolean {
  return text.keyOf(measure).endsWith('w') && MENTIONS_MONEY.test(groups['phrase'] ?? '');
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
  const isCounted =
    form !== 'max' ||
    (/[^s]s$|^people$|^person$/.test(next?.text ?? '') && !names.some((name) => name.start === end));
  if (
    next?.kind === 'letters' &&
    (isEnglish ? isCounted && !/^(?:for|with|in)$/.test(next.text) : !next.hasGapBefore)
  )
    return false;
  // Nothing else that ends an English query so is likely, unless it is an age.
  if (
    isEnglish &&
    !next &&
    form !== 'min' &&
    !names.some(({ meanings }) => meanings.audience) &&
    !/\b(?:for|toys?)\b/.test(text.normalised)
  )
    return true;
  const step = (amount: number): number =>
    form === 'between' || followsLetters || amount >= 1000 ? 100 : isEnglish ? 5 : 10;
  return amounts.every((amount) => amount >= 10 && (amount % step(amount) === 0 || amount % 100 === 99));
}
