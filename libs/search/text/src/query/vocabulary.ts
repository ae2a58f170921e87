/**
 * When a query finds little as written, the caller looks up which of its terms the catalogue contains. This file
 * chooses the lookups. Their results, a `Vocabulary`, decide which pinyin expansions and corrections are tried.
 */
import { range, uniq } from 'es-toolkit';
import { adjacentPairs, bigramTerm, type Token } from '../analysis/tokeniser';
import { phraseOf, type Condition } from '../clauses/condition';
import { letterTokensOf, type ParsedQuery } from './parsed-query';
import { segmentPinyin } from './segment-pinyin';

const MAX_LOOKUPS = 48;
const MAX_TYPO_CANDIDATES = 10;
const MIN_TYPO_LENGTH = 4;
/**
 * Lucene builds a Levenshtein automaton for each word to correct, in time and memory that grow faster than the word:
 * 200 letters take a second of CPU. These two limits bound one word, and all of a query's words together.
 */
const MAX_TYPO_LENGTH = 24;
const MAX_TOTAL_TYPO_LETTERS = 60;
/** The lengths tried for an English word that is joined to pinyin, as in `iphoneshoujike`. */
const EMBEDDED_WORD_LENGTHS = range(3, 11);
/** Each length that is tried costs a pinyin segmentation of the rest, so only this many letters are examined. */
const MAX_TOTAL_EMBEDDING_LETTERS = 60;

/** The key of the lookup that shows whether the shop sells the product type. No term has a space. */
export const WANTED_TYPE = 'wanted type';

export interface VocabularyLookups {
  /** For each term, a condition that matches some goods on sale if the catalogue contains the term. */
  conditions: Map<string, Condition>;
  /** The words that may be corrected as typos, if they turn out to be unknown. */
  typoCandidates: string[];
}

export interface Vocabulary {
  /** The looked-up terms that no goods contain. */
  unknown: ReadonlySet<string>;
  /** The looked-up terms that some goods contain. */
  known: ReadonlySet<string>;
  /** For each unknown word, the catalogue's words that are within its allowed edit distance. */
  typoCorrections: ReadonlyMap<string, readonly string[]>;
}

type Lookup = [term: string, condition: Condition];

export function buildVocabularyLookups(query: ParsedQuery): VocabularyLookups {
  const letterTokens = letterTokensOf(query);
  const words = letterTokens.map(({ text }) => text);
  const embeddedWords = takeUpToTotalLength(words, MAX_TOTAL_EMBEDDING_LETTERS).flatMap(
    possibleEmbeddedWords,
  );
  const { wanted } = query.understanding;
  const lookups = [
    ...(wanted ? [[WANTED_TYPE, wanted.condition] satisfies Lookup] : []),
    ...letterTokens.map((token): Lookup => [token.text, phraseOf([token])]),
    ...homophoneCandidates(query).map((bigram): Lookup => [bigramTerm(...bigram), phraseOf(bigram)]),
    ...embeddedWords.map((term): Lookup => [term, { field: 'spellings', term }]),
  ];
  const named = query.understanding.names.flatMap((name) => query.text.slice(name)).map(({ text }) => text);
  const typoCandidates = uniq(words).filter(
    (word) => word.length >= MIN_TYPO_LENGTH && word.length <= MAX_TYPO_LENGTH && !named.includes(word),
  );
  return {
    conditions: new Map(lookups.slice(0, MAX_LOOKUPS)),
    typoCandidates: typoCandidates.slice(0, MAX_TYPO_CANDIDATES),
  };
}

/** For a corrected query, whose new type is known to be sold whether or not the old one is. */
export function withTypeSold(vocabulary: Vocabulary): Vocabulary {
  return { ...vocabulary, unknown: new Set([...vocabulary.unknown].filter((key) => key !== WANTED_TYPE)) };
}

/** Returns the words to find typo corrections for, once the lookups have shown which terms are unknown. */
export function wordsToCorrect(
  { typoCandidates }: VocabularyLookups,
  unknown: ReadonlySet<string>,
): string[] {
  const unknownWords = typoCandidates.filter((word) => unknown.has(word));
  return takeUpToTotalLength(unknownWords, MAX_TOTAL_TYPO_LETTERS);
}

/** Returns the Han bigrams that may contain a wrong homophone: those inside a word or next to a one-character word. */
export function homophoneCandidates({ words }: ParsedQuery): [Token, Token][] {
  const wordByToken = new Map(words.flatMap((word) => word.map((token) => [token, word])));
  return adjacentPairs(words.flat()).filter(([first, second]) => {
    const firstWord = wordByToken.get(first);
    const secondWord = wordByToken.get(second);
    const isHanBigram = first.kind === 'han' && second.kind === 'han' && !second.hasGapBefore;
    return isHanBigram && (firstWord === secondWord || firstWord?.length === 1 || secondWord?.length === 1);
  });
}

/** Returns the prefixes and suffixes whose removal leaves valid pinyin. */
function possibleEmbeddedWords(letters: string): string[] {
  const isPinyin = (rest: string): boolean => segmentPinyin(rest).length > 0;
  return EMBEDDED_WORD_LENGTHS.filter((length) => length < letters.length - 1).flatMap((length) => [
    ...(isPinyin(letters.slice(length)) ? [letters.slice(0, length)] : []),
    ...(isPinyin(letters.slice(0, -length)) ? [letters.slice(-length)] : []),
  ]);
}

function takeUpToTotalLength(words: readonly string[], maxLength: number): string[] {
  const taken: string[] = [];
  let total = 0;
  for (const word of words) {
    total += word.length;
    if (total > maxLength) break;
    taken.push(word);
  }
  return taken;
}
