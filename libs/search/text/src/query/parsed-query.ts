import type { Word } from '../analysis/dictionary';
import type { Token } from '../analysis/tokeniser';
import { anyOf, type Condition } from '../clauses/condition';
import type { ScoringClause } from '../clauses/scoring-clause';
import type { SignedName } from '../tagging/find-signed-names';
import type { Span, TokenText } from '../tagging/token-text';
import type { Understanding, UnderstoodPhrase } from '../understanding/understanding';

/** A shopper's keyword, analysed and expanded. An exact match satisfies one expansion of every part. */
export interface ParsedQuery {
  text: TokenText;
  tokens: Token[];
  /** The words, including the stop words, but not those of a price or an exclusion. */
  words: Word[];
  stopWords: Word[];
  /** The parts that must match, which exclude the stop words. */
  parts: QueryPart[];
  understanding: Understanding;
  signedNames: SignedName[];
}

/** One word of a query, or several words that have a meaning or a synonym as a phrase. */
export interface QueryPart extends Span {
  words: Word[];
  phrase?: UnderstoodPhrase;
  /** The first one is always the part as it was written. */
  expansions: Expansion[];
}

/** One way in which a document can match a part of the query. */
export interface Expansion {
  /** The explain route shows these values. */
  kind: 'written' | 'respaced' | 'synonym' | 'pinyin' | 'initials' | UnderstoodPhrase['kind'];
  text: string;
  condition: Condition;
  /** These are added to the clauses of the query as written. */
  scoringClauses: ScoringClause[];
}

export function conditionOf({ expansions }: QueryPart): Condition {
  return anyOf(expansions.map(({ condition }) => condition));
}

export function letterTokensOf({ parts }: ParsedQuery): Token[] {
  return parts.flatMap(({ words }) => words.flat()).filter(({ kind }) => kind === 'letters');
}
