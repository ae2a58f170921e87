import { Dictionary } from '../analysis/dictionary';
import { Lexicon } from '../lexicon/lexicon';
import { interpret } from '../planning/interpretation';
import { parseQuery } from '../query/parse-query';

const lexicon = new Lexicon(new Dictionary(), ['的', 'for', 'with']);
const interpretationOf = (keyword, brands = []) =>
  interpret(
    parseQuery(keyword, lexicon),
    undefined,
    brands.map((brand) => ({ spuId: 1, title: '', brand, categories: [], attributes: [], codes: [] })),
    lexicon.dictionary,
  );
const summaryOf = (keyword, brands) =>
  interpretationOf(keyword, brands).map(({ type, label }) => `${type} ${label}`);
const priceOf = (keyword) => interpretationOf(keyword).find(({ type }) => type === 'price')?.label;

it.each([
  ['500元以下的耳机', '≤ 500'],
  ['耳机五百块以内', '≤ 500'],
  ['百元以内的水杯', '≤ 100'],
  ['不超过两千五的手机', '≤ 2500'],
  ['不要超过100元的水杯', '≤ 100'],
  ['预算1万2 笔记本', '≤ 12000'],
  ['iphone 5000以下', '≤ 5000'],
  ['手机3k以上', '≥ 3000'],
  ['1w元以上的电脑', '≥ 10000'],
  ['1000-2000元 手机', '1000 – 2000'],
  ['三到五百的鞋', '300 – 500'],
  ['100元以上500元以下的鞋', '100 – 500'],
  ['3000左右的手机', '2400 – 3600'],
  ['两千多的手机', '2000 – 3000'],
  ['￥９９以下 T恤', '≤ 99'],
  ['别超过200的耳机', '≤ 200'],
  ['mate60五千以内', '≤ 5000'],
  ['200元的鞋', '160 – 240'],
  ['千元机', '800 – 1200'],
  ['两三百的鞋', '200 – 300'],
  ['几十块的水杯', '10 – 100'],
  ['两千出头的手机', '2000 – 3000'],
  ['500元以上100元以下的鞋', '100 – 500'],
  ['headphones under $49.99', '≤ 49.99'],
  ['headphones under 50', '≤ 50'],
  ['mugs between 3 and 5', '3 – 5'],
  ['headphones under 50 wireless', '≤ 50'],
  ['under fifty dollars headphones', '≤ 50'],
  ['laptop over $1,000', '≥ 1000'],
  ['mug between 10 and 20 dollars', '10 – 20'],
  ['$20-$40 chargers', '20 – 40'],
  ['cable $10 or less', '≤ 10'],
])('reads the price in %s', (keyword, label) => {
  expect(priceOf(keyword)).toBe(label);
});

it.each([
  'p30以上',
  'iphone 12以上',
  'rtx 3060以上',
  'air max 90 白色',
  '积木1000块以上',
  '55寸以上的电视',
  '不超过5公斤的洗衣机',
  '3岁以上玩具',
  '身高170以上 连衣裙',
  '256g以上手机',
  '100w以上充电器',
  '100元话费',
  '38-40码 鞋',
  '100-400mm 镜头',
  '$25 gift card',
  'laptop under 3 lbs',
  'tv under 55 inch',
  'gifts for women over 50',
  'under armour shirt',
  'toys for under 5',
  'tent up to 10 people',
])('reads no price in %s', (keyword) => {
  expect(priceOf(keyword)).toBeUndefined();
});

it.each([
  ['草莓酸奶', ['productType 酸奶']],
  ['酸奶 草莓味', ['productType 酸奶']],
  ['手机壳苹果', ['productType 手机壳', 'brand 苹果'], ['苹果']],
  ['苹果', ['productType 苹果']],
  ['苹果', ['brand 苹果'], ['Apple']],
  ['huawei手机', ['brand 华为', 'productType 手机']],
  ['星澜 手机', ['brand 星澜（Xinglan）', 'productType 手机'], ['星澜（Xinglan）']],
  ['女鞋', ['attribute 女士', 'productType 鞋']],
  ['纯棉外套', ['productType 外套']],
  ['case for iphone', ['productType protective case']],
  ['iphone xs', ['productType mobile phone']],
  ["black women's shoes", ['attribute black', 'attribute women', 'productType shoe']],
  ['耳机不要白色', ['productType 耳机', 'exclusion 不要白色']],
  ['除了华为以外的手机', ['exclusion 除了华为以外', 'productType 手机']],
  ['非游戏手机', ['exclusion 非游戏', 'productType 手机']],
  ['不辣的方便面', ['exclusion 不辣', 'productType 方便面']],
  ['sugar free cookies', ['exclusion sugar free', 'productType biscuit']],
  ['无线鼠标', ['productType 鼠标']],
  ['有没有保温杯', ['productType 保温杯']],
  ['不错的手机', ['productType 手机']],
  ['苹果15', ['brand 苹果'], ['Apple']],
  ['不要红色蓝色的连衣裙', ['exclusion 不要红色蓝色', 'productType 连衣裙']],
  ['连衣裙红色不要', ['productType 连衣裙', 'exclusion 红色不要']],
  ['pencil no 2', ['productType pencil']],
  ['世界杯', []],
  ['不要', []],
])('understands %s', (keyword, summary, ...[brands]) => {
  expect(summaryOf(keyword, brands)).toEqual(summary);
});

it('says how to search without each interpretation', () => {
  const withouts = (keyword) =>
    interpretationOf(keyword).map(({ without }) => without.keyword + (without.literal ? '!' : ''));
  expect(withouts('500元以下的黑色耳机')).toEqual(['黑色耳机', '500元以下的 耳机', '500元以下的黑色']);
  expect(withouts('mugs under $5')).toEqual(['under $5', 'mugs']);
  expect(withouts('耳机')).toEqual(['耳机!']);
});
