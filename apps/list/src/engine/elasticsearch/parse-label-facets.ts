import type { Label, LabelledSearch } from '@huojia/contracts';
import type { LabelFacets } from '../search-engine';
import { countOf, type Aggregates } from './parse-facets';

/** Reads the results of `labelAggregations`. */
export function parseLabelFacets(aggregates: Aggregates, { facets, ranges }: LabelledSearch): LabelFacets {
  const buckets = facets.flatMap((_, index) => aggregates[index]?.buckets ?? []);
  const rangesWithValues = ranges.filter((field) => aggregates[field]?.min != null);
  return {
    counts: buckets
      .map((bucket) => ({ label: JSON.parse(bucket.key) as Label, count: countOf(bucket) }))
      .sort((a, b) => b.count - a.count),
    ranges: Object.fromEntries(rangesWithValues.map((field) => [field, aggregates[field]])),
  };
}
