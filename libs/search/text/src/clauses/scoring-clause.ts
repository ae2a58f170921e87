/** Weighted terms that rank the documents which a condition has matched, like the `should` clauses of a bool query. */
import { uniqBy } from 'es-toolkit';
import { isIndexedAsWord } from '../analysis/analyser';
import type { Word } from '../analysis/dictionary';
import {
  adjacentPairs,
  bigramTerm,
  continuesPhrase,
  normalisedKey,
  splitIntoRuns,
  type Token,
} from '../analysis/tokeniser';
import type { TextField } from '../goods/goods-analyser';
import type { TermCondition } from './condition';

/** Adds the term's BM25 score multiplied by the weight or, if `hasConstantScore`, the weight itself. */
export interface ScoringClause extends TermCondition {
  weight: number;
}

/**
 * Weights relative to a token in the title, which weighs 1. They are round numbers because relevance changes little over
 * a wide range of each.
 */
export const WEIGHTS = {
  /** The word that names the kind of goods wanted. */
  headWord: 1.25,
  /** An English word or a number, in any field. */
  anyField: 0.5,
  /** Two English words that the title spells as one. */
  compound: 1.5,
  /** An English word with the very ending that was typed. */
  asSpelt: 0.2,
  bigram: 0.15,
  chineseWord: 0.15,
  modelName: 0.6,
  detail: 0.5,
  name: 0.5,
  code: 5,
  /** This and the next two scale the weights that the same terms would have had as typed words. */
  synonym: 0.6,
  typo: 0.7,
  /** Negated words still count a little, for queries such as "do not disturb sign". */
  negated: 0.2,
  /** A single letter among syllables is usually a typo, and its high IDF would otherwise outweigh the syllables. */
  strayLetter: 0.2,
  syllable: 0.7,
  syllableBigram: 1,
  initials: 1.5,
  homophone: 1,
} as const;

/**
 * What goods score for matching a phrase by its meaning. A rare word in a title scores about 10. A fallback keeps the
 * words that score most, so these also say which it gives up first.
 */
export const CONCEPT_SCORES = {
  type: 8,
  typeAsHint: 2,
  certain: 6,
  brand: 5,
  audience: 4,
  measure: 4,
  colour: 3,
  mention: 2,
} as const;

const MAX_WORDS_IN_NAME = 3;
/** The share of Elasticsearch's limit of 1,024 clauses that scoring may use. */
const MAX_SCORING_CLAUSES = 200;

export function scoringClause(field: TextField, term: string, weight: number): ScoringClause {
  return { field, term, weight };
}

/** A concept's score does not depend on how common it is, or a shop of nothing but shoes would give shoes no score. */
export function hasConstantScore({ field, prefix }: ScoringClause): boolean {
  return prefix === true || field === 'concepts';
}

export function clausesForToken({ kind, term }: Token, boost: number): ScoringClause[] {
  const clauses = [
    scoringClause('titleUnits', term, boost),
    scoringClause('details', term, boost * WEIGHTS.detail),
  ];
  if (kind === 'han') return clauses;
  // An English word or a number says more than one Han character. `grams` also matches a word that is spelt as two.
  return [...clauses, scoringClause('grams', term, boost * WEIGHTS.anyField)];
}

/** Scores the words' tokens, bigrams, whole words and names. Stop words count only inside bigrams and names. */
export function clausesForWords(
  words: readonly Word[],
  boost: number,
  stopWords: readonly Word[] = [],
): ScoringClause[] {
  const contentWords = words.filter((word) => !stopWords.includes(word));
  const bigrams = splitIntoRuns(words.flat(), continuesPhrase).flatMap(adjacentPairs);
  return [
    ...contentWords.flat().flatMap((token) => clausesForToken(token, boost)),
    ...bigrams.flatMap((bigram) => clausesForBigram(bigram, boost)),
    ...contentWords.filter(isIndexedAsWord).map((word) => clauseForWord(word, boost)),
    ...possibleNames(words).map((term) => scoringClause('names', term, boost * WEIGHTS.name)),
  ];
}

/** Keeps each term once, at its highest weight, and drops the lightest clauses if there are too many. */
export function topClauses(clauses: readonly ScoringClause[]): ScoringClause[] {
  const heaviestFirst = clauses.toSorted((a, b) => b.weight - a.weight);
  const distinct = uniqBy(heaviestFirst, ({ field, term, prefix }) => `${field} ${term} ${String(prefix)}`);
  return distinct.slice(0, MAX_SCORING_CLAUSES);
}

function clausesForBigram([first, second]: [Token, Token], boost: number): ScoringClause[] {
  const term = bigramTerm(first, second);
  const clauses = [scoringClause('titlePairs', term, boost * WEIGHTS.bigram)];
  const mayBeCompound = first.kind === 'letters' && second.kind === 'letters';
  return mayBeCompound ? [...clauses, scoringClause('titleUnits', term, boost * WEIGHTS.compound)] : clauses;
}

function clauseForWord(word: Word, boost: number): ScoringClause {
  const weight = word[0]?.kind === 'han' ? WEIGHTS.chineseWord : WEIGHTS.modelName;
  return scoringClause('titleWords', normalisedKey(word), boost * weight);
}

/** Returns the word shingles, any of which may be the name of a brand or a category. */
function possibleNames(words: readonly Word[]): string[] {
  const names: string[] = [];
  for (const start of words.keys()) {
    const lastEnd = Math.min(start + MAX_WORDS_IN_NAME, words.length);
    for (let end = start + 1; end <= lastEnd; end += 1)
      names.push(normalisedKey(words.slice(start, end).flat()));
  }
  return names;
}
