/**
 * InstantSearch filters and counts by names instead of ids. A label is an attribute and its value, such as
 * `["brand","华为"]`, and the labels of goods are the terms of one keyword field, `labels`.
 */
import type { estypes } from '@elastic/elasticsearch';
import { tagKeyOf, type Label, type LabelledSearch, type Refinement } from '@huojia/contracts';
import { selectionTermsOfLabel } from '../attribute-terms';
import { labelLimitOf } from '../facets';
import { TAGS_LABEL } from '../indexed-goods';
import { idsIn } from './plan-clauses';

type Clause = estypes.QueryDslQueryContainer;

export const encodeLabel = (label: Label): string => JSON.stringify(label);

/** Returns the prefix that all encoded labels of this attribute share. */
export const labelPrefix = (attribute: string): string =>
  encodeLabel([attribute, '']).slice(0, -'""]'.length);

export function refinementClause(alternatives: readonly Refinement[]): Clause {
  const should = alternatives.map((refinement): Clause => {
    const clause = toUnnegatedClause(refinement);
    return refinement.negated ? { bool: { must_not: clause } } : clause;
  });
  return { bool: { should } };
}

function toUnnegatedClause(refinement: Refinement): Clause {
  if ('skuIds' in refinement) return idsIn(refinement.skuIds);
  if ('all' in refinement) return { bool: { filter: refinement.all.map(refinementClause) } };
  if ('label' in refinement) return labelClause(refinement.label);
  return { range: { [refinement.field]: refinement.bounds } };
}

function labelClause(label: Label): Clause {
  const [attribute, value] = label;
  if (attribute === TAGS_LABEL) return { term: { tags: tagKeyOf(value) } };
  const asWritten = { term: { labels: encodeLabel(label) } };
  const attrKeys = selectionTermsOfLabel(label);
  // An index that is being upgraded has no `attrKeys`.
  return attrKeys.length > 0 ? { bool: { should: [{ terms: { attrKeys } }, asWritten] } } : asWritten;
}

/** Returns a Lucene regular expression for an attribute's labels, with the attribute's name escaped. */
export function labelPatternFor(attribute: string): string {
  const start = attribute.endsWith('*')
    ? labelPrefix(attribute.slice(0, -1)).slice(0, -'",'.length)
    : labelPrefix(attribute);
  return `${start.replace(/[!-/:-@[-`{-~]/g, '\\$&')}.+`;
}

/** The facet aggregations are named by their position in the list, and the range aggregations by their field. */
export function labelAggregations({ facets, valuesPerFacet, ranges }: LabelledSearch): {
  counted: Record<string, estypes.AggregationsTermsAggregation>;
  ranges: Record<string, estypes.AggregationsAggregationContainer>;
} {
  const counted = facets.map((attribute) => ({
    field: 'labels',
    include: labelPatternFor(attribute),
    size: labelLimitOf(attribute, valuesPerFacet),
  }));
  return {
    counted: Object.fromEntries(counted.entries()),
    ranges: Object.fromEntries(ranges.map((field) => [field, { stats: { field } }])),
  };
}
