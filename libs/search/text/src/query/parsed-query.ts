import type { Word } from '../analysis/dictionary';
import type { Token } from '../analysis/tokeniser';
import type { Condition } from '../clauses/condition';
import type { ScoringClause } from '../clauses/scoring-clause';

/** A shopper's keyword, analysed and expanded. An exact match satisfies one expansion of every part. */
export interface ParsedQuery {
  tokens: Token[];
  /** All of the words, including the stop words. */
  words: Word[];
  stopWords: Word[];
  /** The parts that must match, which exclude the stop words. */
  parts: QueryPart[];
}

/** One word of a query, or several words that have a synonym as a phrase. */
export interface QueryPart {
  words: Word[];
  /** The first one is always the part as it was written. */
  expansions: Expansion[];
}

/** One way in which a document can match a part of the query. */
export interface Expansion {
  /** The explain route shows these values. */
  kind: 'written' | 'respaced' | 'synonym' | 'pinyin' | 'initials';
  text: string;
  condition: Condition;
  /** These are added to the clauses of the query as written. */
  scoringClauses: ScoringClause[];
}

export function letterTokensOf({ parts }: ParsedQuery): Token[] {
  return parts.flatMap(({ words }) => words.flat()).filter(({ kind }) => kind === 'letters');
}
