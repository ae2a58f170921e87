import { tokenise } from '../analysis/units';
import { Lexicon } from '../query/lexicon';
import { parseQuery } from '../query/read-query';
import { SynonymMap } from '../query/thesaurus';
import { BlockedPhrases } from './blocked-phrases';
import { toCatalogueSpelling } from './respell';

const lexicon = new Lexicon(
  undefined,
  ['的', 'the'],
  new SynonymMap([{ words: ['耳塞', '耳机'], oneWay: false }]),
);
const goods = {
  title: 'AirPods Pro 蓝牙耳机 Wireless Batteries 128GB KX-72',
  brand: '苹果',
  categories: ['数码'],
  attributeValues: ['白色'],
  code: '',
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
])('writes %s as the shop does', (typed, spelled) => {
  expect(toCatalogueSpelling(parseQuery(typed, lexicon), [goods])).toBe(spelled);
});

it.each([
  ['二手 手機', true],
  ['苹果二 手', true],
  ['ASS kicker', true],
  ['glass', false],
  ['手机', false],
])('tells whether %s holds a blocked phrase', (text, isBlocked) => {
  const blocked = new BlockedPhrases();
  for (const phrase of ['二手', 'ass']) blocked.add(phrase);
  expect(blocked.occurIn(tokenise(text))).toBe(isBlocked);
});
