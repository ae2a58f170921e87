/** When a query finds little as written, the catalogue is asked which of its words it knows. */
import { range, takeWhile, uniq } from 'es-toolkit';
import { neighbours, pairTerm, type Token } from '../analysis/units';
import { phraseOf, type Condition } from '../matching/plan';
import { readPinyin } from './read-pinyin';
import type { ParsedQuery } from './read-query';

const MAX_QUESTIONS = 48;
const MAX_SPELLING_CHECKS = 10;
const MIN_TYPO_LENGTH = 4;
/**
 * The engine builds a Levenshtein automaton for each word that it checks, in time and memory that grow faster than the
 * word: one of 200 letters takes a second of a core. These bound one word, and all of a query's words together.
 */
const MAX_TYPO_LENGTH = 24;
const MAX_LETTERS_CHECKED = 60;
/** Of an English word that is typed on to pinyin, as in `iphoneshoujike`. */
const EMBEDDED_WORD_LENGTHS = range(3, 11);
/** Each place where such a word may end costs a reading of all the rest, so only this many letters are tried. */
const MAX_LETTERS_TRIED = 60;

export interface VocabularyLookups {
  /** Does any goods on sale meet the condition? */
  conditions: Map<string, Condition>;
  /** Which words of the catalogue are a typo away from each of these? */
  typoCandidates: string[];
}

export interface Vocabulary {
  /** The keys of the questions whose answer was no, and yes. */
  unknown: ReadonlySet<string>;
  known: ReadonlySet<string>;
  typoCorrections: ReadonlyMap<string, readonly string[]>;
}

/** Pairs of Han characters where a slip can hide: inside a word, or beside a character that formed none. */
export function slipCandidates({ words }: ParsedQuery): [Token, Token][] {
  const wordOf = new Map(words.flatMap((word) => word.map((unit) => [unit, word])));
  return neighbours(words.flat()).filter(([first, second]) => {
    const [left, right] = [wordOf.get(first), wordOf.get(second)];
    const touching = first.kind === 'han' && second.kind === 'han' && !second.hasGapBefore;
    return touching && (left === right || left?.length === 1 || right?.length === 1);
  });
}

/** The starts and ends of the letters that leave pinyin when they are taken off. */
function edgeWordsOf(letters: string): string[] {
  return EMBEDDED_WORD_LENGTHS.filter((length) => length < letters.length - 1).flatMap((length) => [
    ...(readPinyin(letters.slice(length)).length > 0 ? [letters.slice(0, length)] : []),
    ...(readPinyin(letters.slice(0, -length)).length > 0 ? [letters.slice(-length)] : []),
  ]);
}

export function buildVocabularyLookups(query: ParsedQuery): VocabularyLookups {
  const letters = query.parts.flatMap(({ words }) => words.flat()).filter(({ kind }) => kind === 'letters');
  let tried = 0;
  const embedded = takeWhile(letters, ({ text }) => (tried += text.length) <= MAX_LETTERS_TRIED).flatMap(
    ({ text }) => edgeWordsOf(text),
  );
  const questions: [string, Condition][] = [
    ...letters.map((unit): [string, Condition] => [unit.text, phraseOf([unit])]),
    ...slipCandidates(query).map((pair): [string, Condition] => [pairTerm(...pair), phraseOf(pair)]),
    ...embedded.map((term): [string, Condition] => [term, { field: 'spellings', term }]),
  ];
  const spellings = uniq(letters.map(({ text }) => text)).filter(
    ({ length }) => length >= MIN_TYPO_LENGTH && length <= MAX_TYPO_LENGTH,
  );
  return {
    conditions: new Map(questions.slice(0, MAX_QUESTIONS)),
    typoCandidates: spellings.slice(0, MAX_SPELLING_CHECKS),
  };
}

/** The words to find corrections for, once it is known which of them no goods hold. */
export function wordsToCorrect(
  { typoCandidates: spellings }: VocabularyLookups,
  unknown: ReadonlySet<string>,
): string[] {
  let checked = 0;
  return takeWhile(
    spellings.filter((word) => unknown.has(word)),
    ({ length }) => (checked += length) <= MAX_LETTERS_CHECKED,
  );
}
