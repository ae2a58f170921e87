import type { estypes } from '@elastic/elasticsearch';
import type { Rule, SkuId, TermScore } from '@huojia/contracts';
import type { QueryPlan } from '@huojia/search/text';
import type { Explained } from '../search-engine';
import { idsIn, relevance, toClause } from './plan-clauses';

export interface ExplainedHit {
  _id: string;
  _score: number;
  _explanation: estypes.ExplainExplanationDetail;
  matched_queries?: string[];
}

const SCORED_TERM = /^weight\((\w+):(.+) in \d+\)/s;
const SCORED_PREFIX = /^ConstantScore\((\w+):(.+\*)\)/s;

export function buildExplain(
  plan: QueryPlan,
  rule: Rule | undefined,
  skuIds: readonly SkuId[],
): estypes.SearchRequest {
  // Named, and worth nothing, only to learn which demotions each hit meets.
  const demotions = plan.demotions.map(({ condition }, place) => ({
    bool: { filter: toClause(condition), _name: String(place) },
  }));
  return {
    query: { bool: { filter: idsIn(skuIds), should: [relevance(plan, rule), ...demotions] } },
    size: skuIds.length,
    explain: true,
    _source: false,
  };
}

export function readExplained({ _id, _score, _explanation, matched_queries = [] }: ExplainedHit): Explained {
  return {
    id: Number(_id),
    score: _score,
    terms: termsIn(_explanation).sort((a, b) => b.score - a.score),
    demotedBy: matched_queries.map(Number),
  };
}

/** Filters appear in the tree too, under a node that is worth nothing. */
function termsIn({ description, value, details = [] }: estypes.ExplainExplanationDetail): TermScore[] {
  if (value === 0) return [];
  const [, field, term] = SCORED_TERM.exec(description) ?? SCORED_PREFIX.exec(description) ?? [];
  return field && term ? [{ field, term, score: value }] : details.flatMap(termsIn);
}
