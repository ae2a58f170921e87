import type { FacetTerm } from '../facets';

/**
 * A facet's term carries its own label, as a JSON array that starts with the id. Counting goes by ordinal, so the
 * label costs nothing per hit, and a search needs no server but the engine.
 */
export function writeTerm(term: FacetTerm): string {
  return JSON.stringify(term);
}

/** A Lucene pattern for the terms of one id. Not `.*`: OpenSearch 2.19's shortcut for it fails past the last term. */
export function termsOfId(id: number): string {
  return `\\[${id},.+`;
}

/** Filters hold no label, so they go on matching while a rename works through the index. */
export function attributeFilterTerm(attrId: number, value: string): string {
  return `${attrId}:${value}`;
}
