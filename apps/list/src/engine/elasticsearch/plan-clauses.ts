/** Translates the engine-neutral query plan to the query DSL. */
import type { estypes } from '@elastic/elasticsearch';
import type { Rule, SkuId } from '@huojia/contracts';
import { hasConstantScore, type Condition, type QueryPlan, type ScoringClause } from '@huojia/search/text';
import { PIN_BOOST, TOP_RANK_SCORE } from '../search-engine';

type Clause = estypes.QueryDslQueryContainer;

export const idsIn = (skuIds: readonly SkuId[]): Clause => ({ terms: { id: [...skuIds] } });

export function toClause(condition: Condition): Clause {
  if ('phrase' in condition) return { match_phrase: { runs: condition.phrase.join(' ') } };
  if ('price' in condition)
    return { range: { price: { gte: condition.price.min, lte: condition.price.max } } };
  if ('not' in condition) return { bool: { must_not: toClause(condition.not) } };
  if ('all' in condition) return { bool: { filter: condition.all.map(toClause) } };
  if ('any' in condition) {
    if (condition.any.length === 0) return { match_none: {} };
    return { bool: { should: condition.any.map(toClause), minimum_should_match: condition.atLeast ?? 1 } };
  }
  const { field, term, prefix } = condition;
  return prefix ? { prefix: { [field]: term } } : { term: { [field]: term } };
}

function toScoringQuery(clause: ScoringClause): Clause {
  const { field, term, weight: boost } = clause;
  return hasConstantScore(clause)
    ? { constant_score: { filter: toClause(clause), boost } }
    : { term: { [field]: { value: term, boost } } };
}

/** Scores goods by their text, times the static boost (the field `standing`), the demotions and the rule's boosts. */
export function relevanceQuery({ scoringClauses, demotions }: QueryPlan, rule: Rule | undefined): Clause {
  const functions = [
    { field_value_factor: { field: 'standing', missing: 1 } },
    ...demotions.map(({ condition, factor }) => ({ filter: toClause(condition), weight: factor })),
    ...(rule?.boost ?? []).map(({ skuId, factor }) => ({ filter: idsIn([skuId]), weight: factor })),
  ];
  const text: Clause =
    scoringClauses.length > 0 ? { bool: { should: scoringClauses.map(toScoringQuery) } } : { match_all: {} };
  return { function_score: { query: text, functions, score_mode: 'multiply', boost_mode: 'multiply' } };
}

export function pinQueries(rule: Rule | undefined): Clause[] {
  const pinned = rule?.pin ?? [];
  return pinned.map((skuId, index) => ({
    constant_score: { filter: idsIn([skuId]), boost: PIN_BOOST * (pinned.length - index) },
  }));
}

/**
 * Scores these goods by their position. There is a clause for each bit of the score, since a clause
 * for each of 200 goods would take the engine far longer to set up.
 */
export function rankQueries(skuIds: readonly SkuId[]): Clause[] {
  const queries: Clause[] = [];
  for (let boost = 1; boost <= TOP_RANK_SCORE; boost *= 2) {
    const withBit = skuIds.filter((_, index) => (TOP_RANK_SCORE - index) & boost);
    queries.push({ constant_score: { filter: idsIn(withBit), boost } });
  }
  return queries;
}
