import type { estypes } from '@elastic/elasticsearch';
import { pairOf, type Query, type Segment } from '@huojia/text';

type Clause = estypes.QueryDslQueryContainer;

/** Keeps the longest keyword under the engine's limit of 1,024 clauses. */
const MAX_RANKED_TERMS = 64;

function holds(segment: Segment): Clause {
  const [first = '', second = ''] = segment;
  if (segment.length === 1) return { term: { units: first } };
  if (segment.length === 2) return { term: { pairs: pairOf(first, second) } };
  return { match_phrase: { units: segment.join(' ') } };
}

export function keywordFilters({ segments }: Query): Clause[] {
  return segments.length === 0 ? [{ match_none: {} }] : segments.map(holds);
}

export function keywordRanking({ terms }: Query): Clause[] {
  const fields = { titleUnits: terms.runs.flat(), titlePairs: terms.pairs, titleWords: terms.words };
  return Object.entries(fields).map(([field, values]) => ({
    match: { [field]: values.slice(0, MAX_RANKED_TERMS).join(' ') },
  }));
}
