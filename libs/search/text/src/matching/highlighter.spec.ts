import { unescape } from 'es-toolkit';
import fc from 'fast-check';
import { Lexicon } from '../lexicon/lexicon';
import { buildExactPlan, buildRelatedPlan } from '../planning/build-plans';
import { expandPinyin } from '../query/expand-pinyin';
import { parseQuery } from '../query/parse-query';
import { Highlighter } from './highlighter';

const lexicon = new Lexicon();
const highlight = (text, { highlights }) => new Highlighter(highlights, lexicon.dictionary).html(text);
const pieces = [
  '大米',
  '機',
  '𠮷',
  'mi',
  'da',
  'K',
  '30',
  '㎏',
  '㎡',
  '½',
  'ﬁ',
  'İ',
  'é',
  'e\u0301',
  '\u200b',
  '🔥',
  '™',
  ' ',
  "'",
];
const markup = ['<em>', '</em>', '&amp;', '<', '"', '&'];
const texts = fc.array(
  fc.oneof(fc.constantFrom(...pieces, ...markup), fc.string({ unit: 'binary', maxLength: 1 })),
);

it('leaves the title intact between its tags, and never writes an empty or broken tag', () => {
  let marked = 0;
  fc.assert(
    fc.property(texts, fc.nat(), fc.nat(4), fc.boolean(), (parts, from, length, related) => {
      const title = parts.join('');
      const start = from % (parts.length || 1);
      const written = parseQuery(parts.slice(start, start + length + 1).join(''), lexicon);
      const vocabulary = {
        known: new Set(),
        unknown: new Set(written.tokens.map(({ text }) => text)),
        typoCorrections: new Map(),
      };
      const query = expandPinyin(written, vocabulary);

      const html = highlight(title, related ? buildRelatedPlan(query, vocabulary) : buildExactPlan(query));

      const between = html.split(/<\/?em>/);
      expect(unescape(between.join(''))).toBe(title);
      expect(html).toMatch(/^[^<>"']*(<em>[^<>"']+<\/em>[^<>"']*)*$/);
      expect(between.every((piece) => piece.isWellFormed())).toBe(true);
      if (between.length > 1) marked += 1;
    }),
    { seed: 3, numRuns: 1500 },
  );
  expect(marked).toBeGreaterThan(500);
});

it.each([
  ['cafe', 'Cafe\u0301 au lait', '<em>Cafe\u0301</em> au lait'],
  ['m2', '12㎡ 地毯', '12<em>㎡</em> 地毯'],
  ['nimbus', 'Nimbus™ Case', '<em>Nimbus</em>™ Case'],
  ['牛奶', '奶牛 奶糖 牛奶', '奶牛 奶糖 <em>牛奶</em>'],
  ['蓝牙耳机', '藍\u200b牙 耳機壳 蓝 牙', '<em>藍\u200b牙</em> <em>耳機</em>壳 蓝 牙'],
  ['株式', '㍿星', '<em>㍿</em>星'],
  ['哈哈', '哈哈哈', '<em>哈哈哈</em>'],
  ['pro', 'Protector Pro', 'Protector <em>Pro</em>'],
])('highlights %s in %s', (keyword, title, html) => {
  expect(highlight(title, buildExactPlan(parseQuery(keyword, lexicon)))).toBe(html);
});
