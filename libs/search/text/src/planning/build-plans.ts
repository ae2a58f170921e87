/** Builds the plans of the two tiers of a search: exact matches, and related goods. */
import { sumBy, uniqBy } from 'es-toolkit';
import { normalisedKey, type Token } from '../analysis/tokeniser';
import { allOf, anyOf, leavesOf, phraseOf, type Condition } from '../clauses/condition';
import type { ParsedQuery } from '../query/parsed-query';
import type { Vocabulary } from '../query/vocabulary';
import { findCorrections, type Correction } from './corrections';
import type { QueryPlan } from './query-plan';
import { buildRanking } from './ranking';

/** With the limits on expansions and scoring clauses, these keep a plan under Elasticsearch's 1,024 clauses. */
const MAX_CORRECTIONS = 30;
const MAX_RELATED_TOKENS = 60;

/** Matches the goods that contain every part of the query, or whose code is the query. */
export function buildExactPlan(query: ParsedQuery): QueryPlan {
  const parts = query.parts.map(({ expansions }) => anyOf(expansions.map(({ condition }) => condition)));
  if (parts.length === 0)
    return { condition: { any: [] }, scoringClauses: [], demotions: [], highlights: [] };
  const code: Condition = { field: 'code', term: normalisedKey(query.tokens) };
  return { condition: anyOf([allOf(parts), code]), ...buildRanking(query, []), highlights: parts };
}

/** Matches the goods that contain enough of the query's tokens, or any one expansion or correction. */
export function buildRelatedPlan(
  query: ParsedQuery,
  vocabulary: Vocabulary,
): QueryPlan & { corrections: Correction[] } {
  const corrections = findCorrections(query, vocabulary).slice(0, MAX_CORRECTIONS);
  const words = query.parts.flatMap((part) => part.words);
  const tokens = uniqBy(words.flat(), ({ term }) => term).slice(0, MAX_RELATED_TOKENS);
  const expansions = query.parts.flatMap((part) => part.expansions.slice(1));
  const alternatives = [
    ...corrections.map(({ condition }) => condition),
    ...expansions.flatMap(({ kind, condition }) =>
      kind === 'pinyin' ? leavesOf(condition).filter((leaf) => !isStrayLetter(leaf)) : condition,
    ),
  ];
  const enoughTokens: Condition = {
    any: tokens.map((token) => phraseOf([token])),
    atLeast: minimumShouldMatch(tokens),
  };
  return {
    condition: { any: [enoughTokens, ...alternatives] },
    ...buildRanking(query, corrections),
    highlights: [...words.map(phraseOf), ...alternatives],
    corrections,
  };
}

/** A single letter that is left over among pinyin syllables is too little to make goods related. */
function isStrayLetter(leaf: Condition): boolean {
  return 'term' in leaf && leaf.field === 'grams' && /^[a-z]$/.test(leaf.term);
}

/**
 * Requires a third of the Han characters. Other tokens count half, because one English word may be enough to make goods
 * related.
 */
function minimumShouldMatch(tokens: readonly Token[]): number {
  return Math.ceil(sumBy(tokens, ({ kind }) => (kind === 'han' ? 1 : 0.5)) / 3);
}
