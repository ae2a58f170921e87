import { Lexicon } from '../lexicon/lexicon';
import { expandPinyin } from '../query/expand-pinyin';
import { parseQuery } from '../query/parse-query';
import { asDescription, isDescription } from './descriptions';
import { goodsTextToEmbed, keywordTextToEmbed } from './texts-to-embed';

const lexicon = new Lexicon(undefined, ['的', 'for']);
const nothingKnown = { known: new Set(), unknown: new Set(), typoCorrections: new Map() };
const parse = (keyword) => expandPinyin(parseQuery(keyword, lexicon), nothingKnown);

it.each([
  ['量血壓的', '量血压的'],
  ['Something to tell the TIME', 'something to tell the time'],
  ['耳机不要白色', '耳机'],
  ['desk lamp under $20', 'desk lamp'],
  ['kx72 手机壳', 'kx72 手机壳'],
  ['kx72pro', undefined],
  ['AB-90417733', undefined],
  ['yurongfu', undefined],
  ['500元以下', undefined],
])('embeds the keyword %s as %s', (keyword, text) => {
  expect(keywordTextToEmbed(parse(keyword))).toBe(text);
});

it('embeds goods as their title, with the brand and the category only where it lacks them', () => {
  const goods = {
    title: 'ACME  保溫杯',
    brand: 'Acme',
    categories: ['家居', '保温杯'],
    attributes: [],
    codes: ['A-1'],
  };

  expect(goodsTextToEmbed(goods)).toBe('acme 保温杯');
  expect(goodsTextToEmbed({ ...goods, title: 'X1' })).toBe('acme x1 保温杯');
  expect(goodsTextToEmbed({ ...goods, title: 'X1', brand: '', categories: [] })).toBe('x1');
});

it.each([
  ['量血压的', true],
  ['装手机的东西', true],
  ['something to open bottles', true],
  ['a tool for pruning', true],
  ['给手机充电的', true],
  ['听歌用的 500元以下', true],
  ['50元以内 装手机的？', true],
  ['200元以下 奶粉进口的', false],
  ['for listening to music', true],
  ['奶粉进口的', false],
  ['华为手机红色的', false],
  ['for women running shoes', false],
  ['to go cups', false],
  ['好用的耳机', false],
  ['耳机 无线的', false],
  ['toaster', false],
  ['tool box', false],
])('takes %s for a description: %s', (keyword, expected) => {
  expect(isDescription(parse(keyword))).toBe(expected);
});

it.each([
  ['装手机的', true],
  ['something to clean shoes', true],
  ['something to drink', false],
  ['小孩吃的', false],
])('rules out the product that %s names: %s', (keyword, expected) => {
  const { wanted, unwanted } = asDescription(parse(keyword)).understanding;

  expect(wanted).toBeUndefined();
  expect(unwanted !== undefined).toBe(expected);
});
