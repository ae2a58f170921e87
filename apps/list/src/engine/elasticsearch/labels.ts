import type { estypes } from '@elastic/elasticsearch';
import type { Label, LabelledSearch } from '@huojia/contracts';
import { MAX_WILDCARD_VALUES } from '../facets';
import type { AnyRefinement } from '../selections';
import { idsIn } from './plan-clauses';

type Clause = estypes.QueryDslQueryContainer;

export const writeLabel = (label: Label): string => JSON.stringify(label);

/** What every label of this attribute begins with. */
export const labelPrefix = (attribute: string): string => writeLabel([attribute, '']).slice(0, -'""]'.length);

export function refinementClause(alternatives: readonly AnyRefinement[]): Clause {
  const should = alternatives.map((refinement): Clause => {
    const holds = conditionOf(refinement);
    return refinement.negated ? { bool: { must_not: holds } } : holds;
  });
  return { bool: { should } };
}

function conditionOf(refinement: AnyRefinement): Clause {
  if ('skuIds' in refinement) return idsIn(refinement.skuIds);
  if ('all' in refinement) return { bool: { filter: refinement.all.map(refinementClause) } };
  if ('label' in refinement) return { term: { labels: writeLabel(refinement.label) } };
  return { range: { [refinement.field]: refinement.bounds } };
}

/** A Lucene pattern, in which no character of the attribute's name is special. */
function labelsOfAttribute(attribute: string): string {
  const start = attribute.endsWith('*')
    ? labelPrefix(attribute.slice(0, -1)).slice(0, -'",'.length)
    : labelPrefix(attribute);
  return `${start.replace(/[!-/:-@[-`{-~]/g, '\\$&')}.+`;
}

/** Facets are keyed by their place in the list, and ranges by their field. */
export function labelAggregations({ facets, valuesPerFacet, ranges }: LabelledSearch): {
  counted: Record<string, estypes.AggregationsTermsAggregation>;
  ranges: Record<string, estypes.AggregationsAggregationContainer>;
} {
  const counted = facets.map((attribute) => ({
    field: 'labels',
    include: labelsOfAttribute(attribute),
    size: attribute.endsWith('*') ? MAX_WILDCARD_VALUES : valuesPerFacet,
  }));
  return {
    counted: Object.fromEntries(counted.entries()),
    ranges: Object.fromEntries(ranges.map((field) => [field, { stats: { field } }])),
  };
}
