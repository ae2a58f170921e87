import type { Facets, SearchParam } from '@huojia/contracts';
import { keyOfTerm, type AttributeTerm } from '../attribute-terms';
import { separateAttributesOf, toFacets, type Counted, type FacetCounts, type FacetTerm } from '../facets';
import { mergeSpellings, type Merged } from '../merge-spellings';
import { attributeFieldsOf } from './build-facets';

export interface Aggregate {
  /** Holds the facet's own result when a filter aggregation is wrapped around it. */
  facet?: Aggregate;
  doc_count?: number;
  products?: { value: number };
  buckets?: (Aggregate & { key: string })[];
  min?: number | null;
  max?: number | null;
}
export type Aggregates = Partial<Record<string, Aggregate>>;

/** Returns the count of products when the search is grouped, and otherwise of SKUs. */
export function countOf(aggregate: Aggregate | undefined): number {
  return aggregate?.products?.value ?? aggregate?.doc_count ?? 0;
}

export function parseBuckets<Term extends FacetTerm>(aggregate: Aggregate | undefined): Counted<Term>[] {
  const buckets = (aggregate?.facet ?? aggregate)?.buckets ?? [];
  // One call of JSON.parse is quicker than one for each of a thousand buckets.
  const terms = JSON.parse(`[${buckets.map(({ key }) => key).join()}]`) as Term[];
  return terms.map((term, index) => ({ term, count: countOf(buckets[index]) }));
}

export function parseAttributeCounts(
  aggregates: Aggregates,
  param: SearchParam,
): Merged<Counted<AttributeTerm>>[] {
  const separateIds = separateAttributesOf(param);
  const counted = attributeFieldsOf(param).flatMap((field) => [
    ...parseBuckets<AttributeTerm>(aggregates[field]).filter(({ term: [id] }) => !separateIds.includes(id)),
    ...separateIds.flatMap((id) => parseBuckets<AttributeTerm>(aggregates[`${field}${id}`])),
  ]);
  return mergeSpellings(
    param.facets === 'all' ? counted.filter(({ term: [, , , familyId] }) => familyId === undefined) : counted,
    ({ term }) => keyOfTerm(term),
  );
}

export function parseFacets(aggregates: Aggregates, counts: FacetCounts, param: SearchParam): Facets {
  return toFacets(counts, aggregates.price?.facet ?? aggregates.price ?? {}, param);
}
