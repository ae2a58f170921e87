import type { Condition } from '../clauses/condition';
import type { ScoringClause } from '../clauses/scoring-clause';

/** What to match, how to rank it and what to highlight. Every search engine executes the same plan. */
export interface QueryPlan {
  condition: Condition;
  scoringClauses: ScoringClause[];
  demotions: Demotion[];
  /** The highlighter marks wherever a text matches a leaf of these conditions. */
  highlights: Condition[];
}

/** Multiplies the score of the documents that match the condition by a factor below 1. */
export interface Demotion {
  /** The explain route shows this text. */
  reason: string;
  condition: Condition;
  factor: number;
}
