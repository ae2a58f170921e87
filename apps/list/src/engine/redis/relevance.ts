import { scoreBm25 } from '@huojia/search/redis-index';
import { hasConstantScore, type QueryPlan, type ScoringClause } from '@huojia/search/text';
import { changesOrder, factorReader, MAX_FACTOR, SOLD_OUT_RANK } from '../applied-rules';
import type { IndexedGoods } from '../indexed-goods';
import { forBrowsing, learnedFactorReader } from '../learned-boosts';
import { BM25, TOP_RANK_SCORE, type Boosts, type SearchCriteria } from '../search-engine';
import type { LoadedSegment } from './goods-indices';
import { findMatchingDocs, toPredicate } from './match-condition';
import { SCORED_FIELDS, type GoodsFields } from './to-document';

/** Scores go into cursors, so they are rounded to keep those short. */
const PRECISION = 1e6;

/** The scores of buried goods are tiny, and must still differ. */
const rounded = (score: number): number =>
  score < 0.01 ? Number(score.toPrecision(6)) : Math.round(score * PRECISION) / PRECISION;

function boostReader({ rules, learned }: Boosts): (goods: IndexedGoods) => number {
  const byRules = factorReader(rules);
  const byLearning = learnedFactorReader(learned);
  return (goods) => byRules(goods) * byLearning(goods);
}

/** Reports what one clause adds to the score of each document that it matches. */
export function scoreClause(
  segments: LoadedSegment[],
  clause: ScoringClause,
  collect: (segmentIndex: number, doc: number, score: number) => void,
): void {
  if (!hasConstantScore(clause)) {
    scoreBm25(
      { segments },
      { ...clause, ...BM25, omitNorms: !SCORED_FIELDS.includes(clause.field) },
      collect,
    );
    return;
  }
  segments.forEach((segment, segmentIndex) => {
    for (const doc of findMatchingDocs(clause, segment)) collect(segmentIndex, doc, clause.weight);
  });
}

/** Scores documents as the Elasticsearch query does: the sum of the scoring clauses, times each boost and demotion. */
export class RelevanceScorer {
  /** Indexed by segment, and then by document number. */
  private readonly textScores: Float64Array[];
  /** Indexed by demotion, and then by segment. */
  private readonly isDemoted: ((doc: number) => boolean)[][];
  private readonly factorOf: (goods: IndexedGoods) => number;

  constructor(
    segments: LoadedSegment[],
    private readonly plan: QueryPlan,
    boosts: Boosts,
  ) {
    this.factorOf = boostReader(boosts);
    const baseScore = plan.scoringClauses.length === 0 ? 1 : 0;
    this.textScores = segments.map(({ stored }) => new Float64Array(stored.length).fill(baseScore));
    for (const clause of plan.scoringClauses) {
      scoreClause(segments, clause, (segmentIndex, doc, score) => {
        const scores = this.textScores[segmentIndex] as Float64Array;
        scores[doc] = (scores[doc] ?? 0) + score;
      });
    }
    this.isDemoted = plan.demotions.map(({ condition }) =>
      segments.map((segment) => toPredicate(condition, segment)),
    );
  }

  /** Returns indexes into the plan's demotions. */
  findDemotions(segmentIndex: number, doc: number): number[] {
    return [...this.isDemoted.keys()].filter((demotion) => this.isDemoted[demotion]?.[segmentIndex]?.(doc));
  }

  score({ goods, standing: staticBoost }: GoodsFields, segmentIndex: number, doc: number): number {
    let factor = staticBoost * this.factorOf(goods);
    for (const demotion of this.findDemotions(segmentIndex, doc))
      factor *= this.plan.demotions[demotion]?.factor ?? 1;
    return rounded((this.textScores[segmentIndex]?.[doc] ?? 0) * Math.min(factor, MAX_FACTOR));
  }
}

/** Returns what ranks goods in relevance order, apart from pins. */
export function createScorer(
  segments: LoadedSegment[],
  { plan, rules, learned, onlyIds = [], isRanked }: SearchCriteria,
): Pick<RelevanceScorer, 'score'> {
  if (isRanked) {
    const scores = new Map(onlyIds.map((id, index) => [id, TOP_RANK_SCORE - index]));
    return { score: ({ id }) => scores.get(id) ?? 0 };
  }
  if (plan) return new RelevanceScorer(segments, plan, { rules, learned });
  if (!learned && !changesOrder(rules)) return { score: ({ goods }) => Number(goods.inStock) };
  const factorOf = boostReader({ rules, learned: forBrowsing(learned) });
  return {
    score: ({ goods }) =>
      rounded(Math.min(factorOf(goods) * (goods.inStock ? 1 : SOLD_OUT_RANK), MAX_FACTOR)),
  };
}
