import type { FacetTerm } from '../facets';

/**
 * A facet's term carries its own label, as a JSON array that starts with the id. The engine counts by ordinal, so the
 * label costs nothing per hit, and no other server is needed to label a facet.
 */
export function encodeFacetTerm(term: FacetTerm): string {
  return JSON.stringify(term);
}

/**
 * Returns a Lucene regular expression for the terms of one id. It avoids `.*`, because OpenSearch 2.19's shortcut for
 * that fails past the last term.
 */
export function termPatternFor(id: number): string {
  return `\\[${id},.+`;
}

/** A value as it is written. An index that is being upgraded has only these terms to filter by, and no `attrKeys`. */
export function attributeFilterTerm(attrId: number, value: string): string {
  return `${attrId}:${value}`;
}
