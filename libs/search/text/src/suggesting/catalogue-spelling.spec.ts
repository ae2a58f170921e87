import { Lexicon } from '../lexicon/lexicon';
import { SynonymMap } from '../lexicon/synonym-map';
import { parseQuery } from '../query/parse-query';
import { toCatalogueSpelling } from './catalogue-spelling';

const lexicon = new Lexicon(
  undefined,
  ['的', 'the'],
  new SynonymMap([{ words: ['耳塞', '耳机'], oneWay: false }]),
);
const goods = {
  title: 'AirPods Pro 蓝牙耳机 Wireless Batteries 128GB KX-72',
  brand: '苹果',
  categories: ['数码'],
  attributes: [{ name: '颜色', value: '白色' }],
  codes: [],
};

it.each([
  ['藍牙耳機', '蓝牙耳机'],
  ['蓝 牙!!! 耳💩机', '蓝牙耳机'],
  ['白色的的的耳机', '白色 耳机'],
  ['ＡＩＲＰＯＤＳ pRo', 'AirPods Pro'],
  ['air pods', 'AirPods'],
  ['the wireless battery', 'Wireless Batteries'],
  ['苹果 苹果 苹果 kx72', '苹果 KX-72'],
  ['128g', '128GB'],
  ['苹果耳塞', '苹果 耳机'],
  ['苹果 假货', undefined],
  ['!!!', undefined],
])('spells %s as the catalogue does', (typed, spelled) => {
  expect(toCatalogueSpelling(parseQuery(typed, lexicon, true), [goods])).toBe(spelled);
});
