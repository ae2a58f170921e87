import type { Facets, SearchParam } from '@huojia/contracts';
import { toFacets, type AttributeTerm, type Counted, type FacetCounts, type FacetTerm } from '../facets';
import { attributeAggregation } from './build-facets';

export interface Aggregate {
  /** The aggregate itself, when a filter is wrapped around it. */
  facet?: Aggregate;
  doc_count?: number;
  products?: { value: number };
  buckets?: (Aggregate & { key: string })[];
  min?: number | null;
  max?: number | null;
}
export type Aggregates = Partial<Record<string, Aggregate>>;

/** Of products when the search is grouped, and else of SKUs. */
export function countOf(aggregate: Aggregate | undefined): number {
  return aggregate?.products?.value ?? aggregate?.doc_count ?? 0;
}

export function countedTerms<Term extends FacetTerm>(aggregate: Aggregate | undefined): Counted<Term>[] {
  const buckets = (aggregate?.facet ?? aggregate)?.buckets ?? [];
  // In one call, which is quicker than one for each of a thousand.
  const terms = JSON.parse(`[${buckets.map(({ key }) => key).join()}]`) as Term[];
  return terms.map((term, place) => ({ term, count: countOf(buckets[place]) }));
}

export function readCounts(aggregates: Aggregates, param: SearchParam): FacetCounts {
  const selectedIds = param.attributes.map(({ id }) => id);
  return {
    categories: countedTerms(aggregates.categories),
    brands: countedTerms(aggregates.brands),
    attributes: [
      ...countedTerms<AttributeTerm>(aggregates.attributes).filter(
        ({ term: [id] }) => !selectedIds.includes(id),
      ),
      ...selectedIds.flatMap((id) => countedTerms<AttributeTerm>(aggregates[attributeAggregation(id)])),
    ],
  };
}

export function readFacets(aggregates: Aggregates, counts: FacetCounts, param: SearchParam): Facets {
  return toFacets(counts, aggregates.price?.facet ?? aggregates.price ?? {}, param);
}
