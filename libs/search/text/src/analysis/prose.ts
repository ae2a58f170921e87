/** Long texts, such as lyrics. They fold and split as goods' titles do, but nothing is kept of where a term stood. */
import { stem } from 'porter2';
import { cutHan } from './dictionary';
import { foldCharacter } from './fold';
import { APOSTROPHE, HAN, NUMBER_OR_WORD } from './units';

const RUN = new RegExp(`(${HAN}+)|${NUMBER_OR_WORD}`, 'gu');
/** A longer run of letters is a digest or an encoded picture, and is known by its start. */
const MAX_WORD_LENGTH = 64;

const STOP_WORDS = new Set([
  ...Array.from('的了是在我你他她它们这那就都也还和与或不有个一着吧吗呢啊呀哦嗯啦之而'),
  ...'a an and are as at be but by for i if in is it me my of on or so that the to was we with you'.split(
    ' ',
  ),
]);

export interface ProseTerms {
  /** Pairs of Han characters, lone ones, and other words. A text that holds this one holds them all. */
  parts: string[];
  /** The characters of longer runs, which only a query of one character needs. */
  characters: string[];
  /** What only ranks: dictionary words, and each stop word paired with its neighbours. */
  words: string[];
  stopWords: string[];
}

function fold(text: string): string {
  let folded = '';
  for (const character of text) folded += foldCharacter(character);
  return folded;
}

/** Equal for texts that differ only in width, case, script, spacing or punctuation. */
export function proseKey(text: string): string {
  return (fold(text).match(RUN) ?? []).join('').replace(APOSTROPHE, '');
}

export function analyseProse(text: string): ProseTerms {
  const terms: ProseTerms = { parts: [], characters: [], words: [], stopWords: [] };
  const hanRuns: string[] = [];
  let before = '';
  for (const { 0: written, 1: han } of fold(text).matchAll(RUN)) {
    if (han) {
      hanRuns.push(han);
      addHan(han, terms);
      before = '';
      continue;
    }
    const word = written.slice(0, MAX_WORD_LENGTH).replace(APOSTROPHE, '');
    const isStop = STOP_WORDS.has(word);
    const term = isStop ? word : stem(word);
    (isStop ? terms.stopWords : terms.parts).push(term);
    if (before && (isStop || STOP_WORDS.has(before))) terms.words.push(`${before} ${term}`);
    before = term;
  }
  // A word of two characters is also a pair, which so counts twice where it is truly a word.
  for (const word of cutHan(hanRuns.join(' '))) if (word.length > 1) terms.words.push(word);
  return terms;
}

function addHan(run: string, { parts, characters, stopWords }: ProseTerms): void {
  let before = '';
  for (const character of run) {
    (STOP_WORDS.has(character) ? stopWords : character === run ? parts : characters).push(character);
    if (before) parts.push(before + character);
    before = character;
  }
}
