import { memoize } from 'es-toolkit';
import fc from 'fast-check';
import { toSyllables } from '../analysis/pinyin';
import { analyseGoods } from '../goods/goods-analyser';
import { Lexicon } from '../lexicon/lexicon';
import { matchesCondition } from '../matching/matches-condition';
import { builtInTaxonomy } from '../taxonomy/taxonomy';
import { findCompletions } from './completions';
import { TypedPrefix } from './typed-prefix';

const lexicon = new Lexicon();
const product = (title, brand = '', category = '') => ({
  spuId: 1,
  title,
  brand,
  categories: category ? ['商城', category] : [],
  attributes: [],
  codes: [],
});
const termsOf = memoize((goods) => analyseGoods(goods, lexicon.dictionary));
function complete(typed, catalogue) {
  const prefix = new TypedPrefix(typed, lexicon);
  const { condition } = prefix.plan;
  const sample = catalogue.filter((goods) => matchesCondition(termsOf(goods), 100, condition));
  return findCompletions(prefix, sample, lexicon.dictionary);
}

const shop = [
  product('羚汐 轻羽2 Max 缓震跑步鞋 透气网面 男款 月光白 39码', '羚汐', '跑步鞋'),
  product('绒汐 北境系列 立领轻薄羽绒服 95%白鹅绒 女款 曜石黑 L', '绒汐', '羽绒服'),
  product('橡汀 随行系列 真空保温杯 纯钛内胆 500ml', '橡汀', '保温杯'),
  product('云栖 清欢 茉莉花茶 特级 250g', '云栖', '茶叶'),
  product('星澜 P70 全网通5G智能手机 12GB+256GB 曜石黑', '星澜', '手机'),
  product('华为（HUAWEI） 华为P20 手机 香槟金（6G+128G）', '华为（HUAWEI）', '手机'),
  product('三星 Galaxy S9+（SM-G9650）6GB+128GB 4G手机', '三星', '手机'),
  product('Apple - iPhone 7 Plus 128GB - Black', 'Apple', 'Cell Phones'),
  ...Array(20).fill(product('星澜 P70 手机壳', '星澜')),
  ...Array(20).fill(product('Speck - Case for Apple® iPhone® 7 Plus - Pink', 'Speck', 'Cell Phone Cases')),
];

it.each([
  ['鞋', '跑步鞋'],
  ['杯', '保温杯'],
  ['羽', '羽绒服'],
  ['yurong', '羽绒服'],
  ['bwb', '保温杯'],
  ['保温b', '保温杯'],
  ['轻羽', '羚汐 轻羽2 Max'],
  ['p7', '星澜 P70'],
  ['华为 手', '华为 手机'],
  ['华为p', '华为 P20'],
  ['hw', '华为'],
  ['黑色 羽', '黑色 羽绒服'],
  ['iphone 7', 'iPhone 7 Plus'],
  ['galaxy s', 'Galaxy S9+'],
  ['纯钛', '纯钛内胆 保温杯'],
])('completes %s first to %s', (typed, expected) => {
  expect(complete(typed, shop)[0]).toBe(expected);
});

it.each([
  ['鞋子', '跑步鞋'],
  ['外套', '羽绒服'],
  ['waitao', '羽绒服'],
  ['外', '外套'],
  ['男鞋', '男跑步鞋'],
  ['黑色', '黑色 羽绒服'],
])('takes the everyday word %s to %s', (typed, expected) => {
  expect(complete(typed, shop)).toContain(expected);
});

it.each([
  ['手', '手机', '手机壳'],
  ['星澜 p', '星澜 P70', '星澜 P70 手机壳'],
  ['iph', 'iPhone 7 Plus', 'iPhone 7 Plus case'],
])('completes %s to %s before %s, though there are more accessories', (typed, first, second) => {
  expect(complete(typed, shop).filter((text) => [first, second].includes(text))).toEqual([first, second]);
});

it('offers nothing that starts inside a brand or a model', () => {
  expect(complete('栖', shop)).toEqual([]);
  expect(complete('羽', shop).filter((text) => !text.endsWith('羽绒服'))).toEqual([]);
});

it('takes no price for a model', () => {
  expect(complete('orv', [product('Orvane - $40 Gift Card', 'Orvane')])).toEqual([
    'Orvane',
    'Orvane gift card',
  ]);
});

it('offers one of two synonyms', () => {
  const kettles = [product('电水壶 电热水壶'), product('电水壶')];
  expect(complete('电', kettles)).toHaveLength(1);
});

it.each([
  ['浑', ['浑天仪', '观象阁 浑天仪']],
  ['观象', ['观象阁', '观象阁 浑天仪']],
  ['古代', ['古代仪器']],
  ['astro', ['astrolabe', 'Orvane astrolabe']],
  ['orv', ['Orvane', 'Orvane astrolabe']],
])('completes %s in a shop whose goods the taxonomy does not know', (typed, expected) => {
  const instruments = [
    product('观象阁 浑天仪', '观象阁', '古代仪器'),
    product('Orvane Mariner Astrolabe with Engraving', 'Orvane'),
  ];
  expect(complete(typed, instruments)).toEqual(expected);
});

it('never cuts a word, a brand or a model', () => {
  const brands = ['云栖', '栖鲸', '白榆巷', '禾汐里', '苔溪茶舍', '华为', 'Veltrix', 'Blue Heron'];
  const models = ['轻羽2 Max', '星渚7', '锋羽6S', 'P70', 'P70 Pro', 'Nova 12', 'KD-55X85', '北境系列'];
  const modifiers = ['轻薄', '家用', '透气', '便携', '不锈钢', '运动'];
  const nouns = ['跑步鞋', '保温杯', '羽绒服', '茉莉花茶', '手机', '双肩包', '台灯', '浑天仪'];
  const parts = fc.tuple(...[brands, models, modifiers, nouns].map((list) => fc.constantFrom(...list)));
  // A product line is whole too, and so are the taxonomy's names for these nouns and their parents.
  const types = nouns
    .flatMap((noun) => builtInTaxonomy().find(noun)?.types ?? [])
    .flatMap(({ type }) => [...type.lineage]);
  const others = ['Nova', ...types.map(({ chineseLabel }) => chineseLabel)];
  const anyOf = (words) => `(?:${words.join('|')})`;
  const whole = new RegExp(
    `^(?:${anyOf([...brands, ...models, ...modifiers, ...nouns, ...others])} ?)+$`,
    'i',
  );
  let offeredCount = 0;
  fc.assert(
    fc.property(
      fc.array(parts, { minLength: 1, maxLength: 5 }),
      fc.nat(3),
      fc.nat(),
      (rows, from, length) => {
        const sample = rows.map(([brand, model, modifier, noun]) =>
          product(`${brand} ${model} ${modifier}${noun}`, brand, noun),
        );
        const rest = rows[0].slice(from).join(' ');
        const character = rest.charAt(length % rest.length);
        const pinyin = toSyllables(rows[0][3]).join('');
        const inputs = [
          rest.slice(0, 1 + (length % rest.length)),
          character,
          pinyin.slice(0, 1 + (length % 6)),
        ];
        for (const text of inputs.flatMap((typed) => complete(typed, sample))) {
          offeredCount += 1;
          expect(text).toMatch(whole);
          // P70 is whole only where some product is a P70, and not just a P70 Pro.
          if (/P70(?! Pro)/.test(text)) expect(rows.map(([, model]) => model)).toContain('P70');
        }
      },
    ),
    { seed: 19, numRuns: 300 },
  );
  expect(offeredCount).toBeGreaterThan(600);
});

it('completes the first half of a dictionary word that ends in the product', () => {
  for (const typed of ['无线', 'wuxian'])
    expect(complete(typed, [product('无线耳机')])).toEqual(['无线耳机']);
});
