/** Boolean queries that decide which documents match. Each engine translates them into its own query language. */
import { bigramTerm, continuesPhrase, splitIntoRuns, type Token } from '../analysis/tokeniser';
import type { TextField } from '../goods/goods-analyser';
import type { PriceRange } from '../tagging/find-price';

/** Lucene compiles a prefix to an automaton with a table for each character, and no real word is longer than this. */
export const MAX_PREFIX_LENGTH = 64;

export interface TermCondition {
  field: TextField;
  term: string;
  /** Makes this a prefix query. */
  prefix?: true;
}

/** Matches when these terms are consecutive in one run of tokens. */
export interface PhraseCondition {
  phrase: string[];
}

export type LeafCondition = TermCondition | PhraseCondition;

/** `atLeast` is `minimum_should_match`, and defaults to 1. An empty `any` therefore matches nothing. */
export type Condition =
  | LeafCondition
  | { all: Condition[] }
  | { any: Condition[]; atLeast?: number }
  | { not: Condition }
  | { price: PriceRange };

export function allOf(conditions: Condition[]): Condition {
  return conditions.length === 1 && conditions[0] ? conditions[0] : { all: conditions };
}

export function anyOf(conditions: Condition[]): Condition {
  return conditions.length === 1 && conditions[0] ? conditions[0] : { any: conditions };
}

export function hasConcept(term: string): TermCondition {
  return { field: 'concepts', term };
}

/** Matches the tokens as a phrase. One token or a bigram needs only a term query, which is cheaper for the engine. */
export function phraseOf(tokens: readonly Token[]): Condition {
  const [first, second] = tokens;
  if (!first || tokens.length > 2) return { phrase: tokens.map(({ term }) => term) };
  return { field: 'grams', term: second ? bigramTerm(first, second) : first.term };
}

/** Like `phraseOf`, for tokens that may have a gap across which no phrase is indexed. */
export function phrasesOf(tokens: readonly Token[]): Condition {
  return allOf(splitIntoRuns(tokens, continuesPhrase).map(phraseOf));
}

/** Returns the terms and phrases, including those that are negated. */
export function leavesOf(condition: Condition): LeafCondition[] {
  if ('all' in condition) return condition.all.flatMap(leavesOf);
  if ('any' in condition) return condition.any.flatMap(leavesOf);
  if ('not' in condition) return leavesOf(condition.not);
  return 'price' in condition ? [] : [condition];
}

export function dependsOnPrice(condition: Condition): boolean {
  if ('all' in condition) return condition.all.some(dependsOnPrice);
  if ('any' in condition) return condition.any.some(dependsOnPrice);
  return 'not' in condition ? dependsOnPrice(condition.not) : 'price' in condition;
}

export function isInRange(cents: number, { min = 0, max = Infinity }: PriceRange): boolean {
  return cents >= min && cents <= max;
}
