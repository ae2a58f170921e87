import { Dictionary } from '../analysis/dictionary';
import { analyseGoods, understandGoods } from './goods-analyser';

const goodsOf = (title, category = '', brand = '') => ({
  spuId: 1,
  title,
  brand,
  categories: category ? category.split(' > ') : [],
  attributes: [],
  codes: [],
});
const dictionary = new Dictionary();

it.each([
  ['草莓酸奶', '', 'yogurt'],
  ['酸奶 草莓味 200g*12盒', '', 'yogurt'],
  ['电脑背包', '', 'laptop backpack'],
  ['运动鞋垫', '', 'insole'],
  ['软毛牙刷套装', '', 'toothbrush'],
  ['星澜 P70 手机 送耳机', '', 'mobile phone'],
  ['苹果 P70 手机', '', 'mobile phone'],
  ['红富士苹果 5斤', '', 'apple'],
  ['星澜 P70 全网通 双摄像头', '数码 > 手机', 'mobile phone'],
  ['星澜 P70 手机壳', '数码 > 手机', 'phone case'],
  ['轻薄笔记本电脑 16英寸 八核处理器 512G固态硬盘', '', 'laptop'],
  ['健康智能手表 eSIM独立通话 血氧监测', '', 'smartwatch'],
  ['冰爽棒 草莓', '休闲食品', 'snack'],
  ['Case for iPhone 7', '', 'protective case'],
  ['Headphones with Microphone and Carrying Case', '', 'headphones'],
  ['Band Saw w/Case', '', 'band saw'],
  ['Blue Paisley Notebook A5', '', 'paper notebook'],
  ['Notebook 14 i5 16GB', '', 'laptop'],
  ['Napkins Fairy Cakes Design', '', 'paper napkin'],
  ['Coffee Table Lamp', '', 'table lamp'],
  ['Dragons Love Mondays', '', undefined],
])('classifies %s in the category "%s" as %s', (title, category, id) => {
  expect(understandGoods(goodsOf(title, category), dictionary).types[0]?.id).toBe(id);
});

it('takes no type from the words of the brand', () => {
  expect(understandGoods(goodsOf('Purple Carrot X1', '', 'Purple Carrot'), dictionary).types).toEqual([]);
});

it.each([
  ['手机数码 > 影音 > 耳机', false],
  ['手机数码 > 手机数码 > 手机数码', false],
  ['数码 > 手机 > 配件', true],
  ['手机壳', true],
])('finds goods in %s by the word 手机: %s', (category, isFound) => {
  expect(analyseGoods(goodsOf('云雀4', category), dictionary).grams.includes('手机')).toBe(isFound);
});
