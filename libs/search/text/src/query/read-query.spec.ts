import { range } from 'es-toolkit';
import { Dictionary } from '../analysis/dictionary';
import { Lexicon } from './lexicon';
import { parseQuery } from './read-query';
import { SynonymMap } from './thesaurus';
import { buildVocabularyLookups } from './vocabulary';

const lexiconOf = (groups, dictionary = new Dictionary()) =>
  new Lexicon(dictionary, [], new SynonymMap(groups.map((words) => ({ words, oneWay: false }))));

const readingsOf = (keyword, lexicon) =>
  parseQuery(keyword, lexicon).parts.map(({ expansions: readings }) => readings.map(({ text }) => text));

it('gives a word the synonyms of all its groups, each once', () => {
  const lexicon = lexiconOf([
    ['土豆', '马铃薯'],
    ['洋芋', '土豆', '馬鈴薯'],
  ]);
  expect(readingsOf('土豆', lexicon)).toEqual([['土豆', '马铃薯', '洋芋']]);
  expect(readingsOf('马铃薯', lexicon)).toEqual([['马铃薯', '土豆', '洋芋']]);
});

it('reads no more of a word with thousands of synonyms than a search can use', () => {
  const dictionary = new Dictionary();
  const split = jest.spyOn(dictionary, 'split');
  const groups = range(3000).map((number) => ['手机', String.fromCodePoint(0x5400 + number)]);

  const readings = readingsOf('手机'.repeat(100), lexiconOf(groups, dictionary));

  expect(readings.flat()).toHaveLength(100 + 150);
  expect(split.mock.calls.length).toBeLessThan(300);
});

it('looks for a word typed on to pinyin, but not in a flood of letters', () => {
  const asked = (keyword) => [
    ...buildVocabularyLookups(parseQuery(keyword, new Lexicon())).conditions.keys(),
  ];
  expect(asked('nimbusshoujike')).toContain('nimbus');
  expect(asked(`nimbus${'shouji'.repeat(15)}`)).toHaveLength(1);
});
