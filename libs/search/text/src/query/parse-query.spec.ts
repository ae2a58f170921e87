import { range } from 'es-toolkit';
import { Dictionary } from '../analysis/dictionary';
import { Lexicon } from '../lexicon/lexicon';
import { SynonymMap } from '../lexicon/synonym-map';
import { parseQuery } from './parse-query';
import { buildVocabularyLookups } from './vocabulary';

const lexiconOf = (groups, dictionary = new Dictionary()) =>
  new Lexicon(dictionary, [], new SynonymMap(groups.map((words) => ({ words, oneWay: false }))));

const expansionsOf = (keyword, lexicon) =>
  parseQuery(keyword, lexicon).parts.map(({ expansions }) =>
    expansions.filter(({ kind }) => kind !== 'productType').map(({ text }) => text),
  );

it('expands a word to the synonyms of all its groups, each once', () => {
  const lexicon = lexiconOf([
    ['土豆', '马铃薯'],
    ['洋芋', '土豆', '馬鈴薯'],
  ]);
  expect(expansionsOf('土豆', lexicon)).toEqual([['土豆', '马铃薯', '洋芋']]);
  expect(expansionsOf('马铃薯', lexicon)).toEqual([['马铃薯', '土豆', '洋芋']]);
});

it("expands only as many of a word's thousands of synonyms as a search can use", () => {
  const dictionary = new Dictionary();
  const split = jest.spyOn(dictionary, 'split');
  const groups = range(3000).map((number) => ['手机', String.fromCodePoint(0x5400 + number)]);

  const expansions = expansionsOf('手机'.repeat(100), lexiconOf(groups, dictionary));

  expect(expansions.flat()).toHaveLength(100 + 150);
  expect(split.mock.calls.length).toBeLessThan(300);
});

it('looks up an English word that is joined to pinyin, unless the letters are too many', () => {
  const lookedUp = (keyword) => [
    ...buildVocabularyLookups(parseQuery(keyword, new Lexicon())).conditions.keys(),
  ];
  expect(lookedUp('nimbusshoujike')).toContain('nimbus');
  expect(lookedUp(`nimbus${'shouji'.repeat(15)}`)).toHaveLength(1);
});
