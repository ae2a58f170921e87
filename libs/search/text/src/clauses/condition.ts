/** Boolean queries that decide which documents match. Each engine translates them into its own query language. */
import type { TextField } from '../analysis/goods-analyser';
import { bigramTerm, type Token } from '../analysis/tokeniser';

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
export type Condition = LeafCondition | { all: Condition[] } | { any: Condition[]; atLeast?: number };

export function allOf(conditions: Condition[]): Condition {
  return conditions.length === 1 && conditions[0] ? conditions[0] : { all: conditions };
}

export function anyOf(conditions: Condition[]): Condition {
  return conditions.length === 1 && conditions[0] ? conditions[0] : { any: conditions };
}

/** Matches the tokens as a phrase. One token or a bigram needs only a term query, which is cheaper for the engine. */
export function phraseOf(tokens: readonly Token[]): Condition {
  const [first, second] = tokens;
  if (!first || tokens.length > 2) return { phrase: tokens.map(({ term }) => term) };
  return { field: 'grams', term: second ? bigramTerm(first, second) : first.term };
}

export function leavesOf(condition: Condition): LeafCondition[] {
  if ('all' in condition) return condition.all.flatMap(leavesOf);
  return 'any' in condition ? condition.any.flatMap(leavesOf) : [condition];
}
