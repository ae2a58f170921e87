import type { estypes } from '@elastic/elasticsearch';
import type { SkuId, TermScore } from '@huojia/contracts';
import type { QueryPlan } from '@huojia/search/text';
import type { Boosts, ScoreExplanation } from '../search-engine';
import { idsIn, relevanceQuery, toClause } from './plan-clauses';

export interface ExplainedHit {
  _id: string;
  _score: number;
  _explanation: estypes.ExplainExplanationDetail;
  matched_queries?: string[];
}

const SCORED_TERM = /^weight\((\w+):(.+) in \d+\)/s;
const CONSTANT_SCORE = /^ConstantScore\((\w+):(.+)\)/s;

export function buildExplainRequest(
  plan: QueryPlan,
  boosts: Boosts,
  skuIds: readonly SkuId[],
): estypes.SearchRequest {
  // These named queries add no score. They only reveal which demotions each hit matches.
  const demotions = plan.demotions.map(({ condition }, index) => ({
    bool: { filter: toClause(condition), _name: String(index) },
  }));
  return {
    query: { bool: { filter: idsIn(skuIds), should: [relevanceQuery(plan, boosts), ...demotions] } },
    size: skuIds.length,
    explain: true,
    _source: false,
  };
}

export function parseExplanation({
  _id,
  _score,
  _explanation,
  matched_queries = [],
}: ExplainedHit): ScoreExplanation {
  return {
    id: Number(_id),
    score: _score,
    terms: termsIn(_explanation).sort((a, b) => b.score - a.score),
    demotedBy: matched_queries.map(Number),
  };
}

/** Collects the scored terms from the engine's explanation tree. Filters appear in it too, under nodes that score 0. */
function termsIn({ description, value, details = [] }: estypes.ExplainExplanationDetail): TermScore[] {
  if (value === 0) return [];
  const [, field, term] = SCORED_TERM.exec(description) ?? CONSTANT_SCORE.exec(description) ?? [];
  return field && term ? [{ field, term, score: value }] : details.flatMap(termsIn);
}
