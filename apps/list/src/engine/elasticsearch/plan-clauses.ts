/** Translates the engine-neutral query plan to the query DSL. */
import type { estypes } from '@elastic/elasticsearch';
import type { SkuId } from '@huojia/contracts';
import { hasConstantScore, type Condition, type QueryPlan, type ScoringClause } from '@huojia/search/text';
import { MAX_FACTOR, SOLD_OUT_RANK } from '../applied-rules';
import { forBrowsing, type LearnedBoost } from '../learned-boosts';
import { TOP_RANK_SCORE, type Boosts } from '../search-engine';
import { boostFunctions } from './rule-clauses';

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

/** Scores goods by their text, times the static boost (the field `standing`), the demotions, and learning's and the rules' boosts. */
export function relevanceQuery({ scoringClauses, demotions }: QueryPlan, { rules, learned }: Boosts): Clause {
  const functions = [
    { field_value_factor: { field: 'standing', missing: 1 } },
    ...demotions.map(({ condition, factor }) => ({ filter: toClause(condition), weight: factor })),
    ...learnedFunctions(learned),
    ...boostFunctions(rules),
  ];
  const text: Clause =
    scoringClauses.length > 0 ? { bool: { should: scoringClauses.map(toScoringQuery) } } : { match_all: {} };
  return multiplied(text, functions);
}

/** Ranks the goods of a search that has no keyword, by their stock, and learning's and the rules' boosts. */
export function browsingQuery({ rules, learned }: Boosts): Clause {
  const soldOut = { filter: { term: { inStock: false } }, weight: SOLD_OUT_RANK };
  return multiplied({ match_all: {} }, [
    soldOut,
    ...learnedFunctions(forBrowsing(learned)),
    ...boostFunctions(rules),
  ]);
}

function learnedFunctions(boosts: readonly LearnedBoost[] = []): estypes.QueryDslFunctionScoreContainer[] {
  return boosts.map(({ factor, spuIds }) => {
    const products = { terms: { spuId: [...spuIds] } };
    return {
      filter: factor > 1 ? { bool: { filter: [products, { term: { inStock: true } }] } } : products,
      weight: factor,
    };
  });
}

function multiplied(query: Clause, functions: estypes.QueryDslFunctionScoreContainer[]): Clause {
  return {
    function_score: {
      query,
      functions,
      score_mode: 'multiply',
      boost_mode: 'multiply',
      max_boost: MAX_FACTOR,
    },
  };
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
