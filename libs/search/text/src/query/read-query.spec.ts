import { range } from 'es-toolkit';
import { Dictionary } from '../analysis/dictionary';
import { Lexicon } from './lexicon';
import { readQuery } from './read-query';
import { Thesaurus } from './thesaurus';
import { questionsAbout } from './vocabulary';

const lexiconOf = (groups, dictionary = new Dictionary()) =>
  new Lexicon(dictionary, [], new Thesaurus(groups.map((words) => ({ words, oneWay: false }))));

const readingsOf = (keyword, lexicon) =>
  readQuery(keyword, lexicon).parts.map(({ readings }) => readings.map(({ text }) => text));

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
  const asked = (keyword) => [...questionsAbout(readQuery(keyword, new Lexicon())).known.keys()];
  expect(asked('nimbusshoujike')).toContain('nimbus');
  expect(asked(`nimbus${'shouji'.repeat(15)}`)).toHaveLength(1);
});
