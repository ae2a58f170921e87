/** What to find and how to rank it, in no engine's language. */
import { pairTerm, type Token } from '../analysis/units';

export type TextField =
  /** Units and their pairs, from all of the goods' text. */
  | 'grams'
  | 'titleUnits'
  | 'titlePairs'
  | 'titleWords'
  /** Units and pairs of the brand, the last category and the attribute values. */
  | 'details'
  /** The brand and the last category, each as a whole. */
  | 'names'
  | 'code'
  /** Units of what the title says that the goods are for. */
  | 'fittedTo'
  | 'sounds'
  | 'initials'
  | 'spellings'
  | 'endings';

/** The engine compiles a prefix to an automaton with a table for each character, and no word is this long. */
export const MAX_PREFIX_LENGTH = 64;

export interface Term {
  field: TextField;
  term: string;
  /** Any term that starts so. */
  prefix?: true;
}

/** A phrase is of unit terms, in order and unbroken. An empty `any` holds for nothing. */
export type Condition =
  Term | { phrase: string[] } | { all: Condition[] } | { any: Condition[]; atLeast?: number };

/** Adds the term's BM25 score times the weight. A prefix adds just the weight. */
export interface ScoringClause extends Term {
  weight: number;
}

export interface Demotion {
  reason: string;
  condition: Condition;
  factor: number;
}

export interface QueryPlan {
  condition: Condition;
  scoringClauses: ScoringClause[];
  demotions: Demotion[];
  /** Where a title holds one of these, it is marked. */
  highlights: Condition[];
}

export function allOf(conditions: Condition[]): Condition {
  return conditions.length === 1 && conditions[0] ? conditions[0] : { all: conditions };
}

export function anyOf(conditions: Condition[]): Condition {
  return conditions.length === 1 && conditions[0] ? conditions[0] : { any: conditions };
}

/** The units occur together. One or two are a single term, which costs the engine less than a phrase. */
export function phraseOf(units: readonly Token[]): Condition {
  const [first, second] = units;
  if (!first || units.length > 2) return { phrase: units.map(({ term }) => term) };
  return { field: 'grams', term: second ? pairTerm(first, second) : first.term };
}

export function leavesOf(condition: Condition): (Term | { phrase: string[] })[] {
  if ('all' in condition) return condition.all.flatMap(leavesOf);
  return 'any' in condition ? condition.any.flatMap(leavesOf) : [condition];
}
