import { MerchandisingWord } from '@huojia/contracts';
import fc from 'fast-check';
import { formatSolrSynonyms, parseSolrSynonyms } from './solr-synonyms';

it('reads a file as people save it', () => {
  const text = '\ufeff# 同义词\r\n番茄，西红柿 ,\r\n\r\n  i-pod, i pod => ipod\r\nc\\,d, a=b\r\n';
  expect(parseSolrSynonyms(text)).toEqual([
    { words: ['番茄', '西红柿'], oneWay: false },
    { words: ['i-pod', 'ipod'], oneWay: true },
    { words: ['i pod', 'ipod'], oneWay: true },
    { words: ['c,d', 'a=b'], oneWay: false },
  ]);
});

it.each([
  ['a, b\n番茄 西红柿', 'line 2: needs two different words'],
  ['a => b => c', 'line 1: has more than one =>'],
  ['a =>', 'line 1: needs a word on each side'],
  ['a, !!', 'line 1: "!!" must hold a letter'],
  [Array.from({ length: 51 }, (_, n) => `w${n}`).join(), 'line 1: may have at most 50 words'],
])('names the line that it cannot read (%#)', (text, message) => {
  expect(parseSolrSynonyms(text).message).toContain(message);
});

it('reads back what it wrote', () => {
  const word = fc
    .string({ unit: fc.constantFrom(...'a字 ,，=>#\\'), minLength: 1, maxLength: 5 })
    .filter((each) => MerchandisingWord.safeParse(each).data === each);
  const group = fc.record({
    words: fc.uniqueArray(word, { minLength: 2, maxLength: 4 }),
    oneWay: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(group), (groups) => {
      expect(parseSolrSynonyms(formatSolrSynonyms(groups))).toEqual(groups);
    }),
    { seed: 21 },
  );
});
