/** Scores matches as the Elasticsearch query does: the sum of the scoring clauses, times each boost and demotion. */
import { Bm25Scorer } from '@huojia/search/redis-index';
import { hasConstantScore, type Condition, type QueryPlan, type ScoringClause } from '@huojia/search/text';
import {
  changesOrder,
  changesScores,
  factorReader,
  MAX_FACTOR,
  NO_RULES,
  pinBoostAt,
  pinFinder,
  SOLD_OUT_RANK,
} from '../../applied-rules';
import { forBrowsing, learnedFactorReader } from '../../learned-boosts';
import { BM25, TOP_RANK_SCORE, type Boosts, type SearchCriteria } from '../../search-engine';
import { matchCondition } from '../matching/match-condition';
import type { Matches } from '../matching/matches';
import { SCORED_FIELDS } from '../to-document';

/** Scores go into cursors, so they are rounded to keep those short. */
const PRECISION = 1e6;

/** The scores of buried goods are tiny, and must still differ. */
const rounded = (score: number): number =>
  score < 0.01 ? Number(score.toPrecision(6)) : Math.round(score * PRECISION) / PRECISION;

/** Visits the indexes of the matches that meet a condition. */
export function forEachMeeting(condition: Condition, matches: Matches, visit: (index: number) => void): void {
  matches.forEachSegment((loaded, docs, offset) => {
    let index = 0;
    for (const doc of matchCondition(condition, loaded, docs)) {
      while (docs[index] !== doc) index++;
      visit(offset + index);
    }
  });
}

export function addClauseScores(scores: Float64Array, matches: Matches, clause: ScoringClause): void {
  const { field, term, weight } = clause;
  if (hasConstantScore(clause)) {
    forEachMeeting(clause, matches, (index) => ((scores[index] as number) += weight));
    return;
  }
  const omitNorms = !SCORED_FIELDS.includes(field);
  const scorer = new Bm25Scorer(matches.segments, { field, term, weight, k1: BM25.k1, b: BM25.b, omitNorms });
  matches.forEachSegment((_, docs, offset, segmentIndex) => scorer.addTo(scores, offset, segmentIndex, docs));
}

export function scoreRelevance(matches: Matches, plan: QueryPlan, boosts: Boosts): Float64Array {
  const scores = new Float64Array(matches.length).fill(plan.scoringClauses.length === 0 ? 1 : 0);
  if (matches.length === 0) return scores;
  for (const clause of plan.scoringClauses) addClauseScores(scores, matches, clause);
  const factors = withBoosts(matches.numbers('standing'), matches, boosts);
  for (const { condition, factor } of plan.demotions)
    forEachMeeting(condition, matches, (index) => ((factors[index] as number) *= factor));
  for (let index = 0; index < scores.length; index++)
    scores[index] = rounded((scores[index] as number) * Math.min(factors[index] as number, MAX_FACTOR));
  return scores;
}

/** Returns what ranks the matches in relevance order. */
export function rankMatches(matches: Matches, criteria: SearchCriteria): Float64Array {
  const ranks = rankUnpinned(matches, criteria);
  const { rules = NO_RULES } = criteria;
  if (rules.pins.length === 0) return ranks;
  const findPin = pinFinder(rules);
  matches.forEachGoods((goods, index) => {
    const pin = findPin(goods);
    // Elasticsearch adds the two in single precision, and both engines must give one order.
    if (pin >= 0) ranks[index] = Math.fround((ranks[index] as number) + pinBoostAt(pin, rules));
  });
  return ranks;
}

function rankUnpinned(matches: Matches, criteria: SearchCriteria): Float64Array {
  const { plan, rules, learned, onlyIds = [], isRanked } = criteria;
  if (isRanked) {
    const scores = new Map(onlyIds.map((id, index) => [id, TOP_RANK_SCORE - index]));
    return matches.numbers('id').map((id) => scores.get(id) ?? 0);
  }
  if (plan) return scoreRelevance(matches, plan, criteria);
  const inStock = matches.numbers('inStock');
  if (!learned && !changesOrder(rules)) return inStock;
  const byStock = inStock.map((isInStock) => isInStock || SOLD_OUT_RANK);
  const factors = withBoosts(byStock, matches, { rules, learned: forBrowsing(learned) });
  return factors.map((factor) => rounded(Math.min(factor, MAX_FACTOR)));
}

/** Multiplies the factors in place. */
function withBoosts(factors: Float64Array, matches: Matches, { rules, learned }: Boosts): Float64Array {
  if (changesScores(rules)) {
    const factorOf = factorReader(rules);
    matches.forEachGoods((goods, index) => ((factors[index] as number) *= factorOf(goods)));
  }
  if (learned?.length) {
    const factorOf = learnedFactorReader(learned);
    const inStock = matches.numbers('inStock');
    matches.numbers('spuId').forEach((spuId, index) => {
      (factors[index] as number) *= factorOf({ spuId, inStock: inStock[index] === 1 });
    });
  }
  return factors;
}
