/** The units of measure, and how each converts to the one in which its quantities are indexed. */

interface Unit {
  base: string;
  factor: number;
}

/** Each row is a base unit, a factor, and the spellings. `g` is a gram and a gigabyte, and `t` only a terabyte. */
const MEASURES: [base: string, factor: number, spellings: string][] = [
  ['g', 0.001, 'mg 毫克'],
  ['g', 1, 'g 克 公克 gram grams'],
  ['g', 500, '斤'],
  ['g', 1000, 'kg kgs 千克 公斤 kilo kilos kilogram kilograms'],
  ['g', 28.3495, 'oz ounce ounces 盎司'],
  ['g', 453.592, 'lb lbs pound pounds 磅'],
  ['ml', 1, 'ml 毫升 cc'],
  ['ml', 10, 'cl'],
  ['ml', 1000, 'l 升 公升 liter liters litre litres'],
  ['ml', 29.5735, 'floz'],
  ['ml', 946.353, 'qt quart quarts'],
  ['ml', 3785.41, 'gal gallon gallons 加仑'],
  ['mm', 1, 'mm 毫米'],
  ['mm', 10, 'cm 厘米 公分'],
  ['mm', 1000, 'm 米 公尺 meter meters metre metres'],
  ['mm', 25.4, 'inch inches in 英寸 寸 吋 英吋 " ” ′′'],
  ['mm', 304.8, "ft foot feet 英尺 '"],
  ['gb', 1 / 1024, 'mb'],
  ['gb', 1, 'g gb gig gigs'],
  ['gb', 1024, 't tb'],
  ['w', 1, 'w 瓦 watt watts'],
  ['w', 1000, 'kw 千瓦'],
  ['v', 1, 'v 伏 volt volts'],
  ['mah', 1, 'mah 毫安 毫安时'],
  ['hz', 1, 'hz 赫兹'],
  ['pack', 1, 'pack packs pk count ct pc pcs piece pieces'],
];
/** A Chinese measure word converts to nothing. It only lets 三件套 match 3件套. */
const MEASURE_WORDS =
  '件套 件 号 码 只 个 片 包 瓶 盒 箱 罐 袋 支 卷 抽 粒 枚 双 条 层 人 门 段 岁 度 匹 核 座 孔 年 道 档 根 张 颗 芯';

export const UNITS = new Map<string, Unit[]>();
for (const [base, factor, spellings] of MEASURES) {
  for (const spelling of spellings.split(' '))
    UNITS.set(spelling, [...(UNITS.get(spelling) ?? []), { base, factor }]);
}
for (const word of MEASURE_WORDS.split(' ')) UNITS.set(word, [{ base: word, factor: 1 }]);

function patternOf(spellings: readonly string[]): string {
  return spellings
    .toSorted((a, b) => b.length - a.length)
    .map((spelling) => (/[a-z]$/.test(spelling) ? `${spelling}(?![a-wyz]|x[a-z])` : spelling))
    .join('|')
    .replace('floz', String.raw`fl\.? ?oz`);
}

export const UNIT = patternOf([...UNITS.keys()]);
export const LENGTH_UNIT = patternOf(
  [...UNITS].filter(([, [unit]]) => unit?.base === 'mm').map(([name]) => name),
);

/** Returns the amount in each base unit that the spelling can mean. */
export function toBaseUnits(amount: number, spelling: string): { amount: number; base: string }[] {
  return (UNITS.get(spelling.replace(/[. ]/g, '')) ?? []).map(({ base, factor }) => {
    // Packaging rounds what it converts: 12 oz is sold as 340 g.
    const isImperial = factor > 1 && !Number.isInteger(factor);
    return { amount: Number((amount * factor).toPrecision(isImperial ? 3 : 9)), base };
  });
}
