import type { Label, LabelledSearch } from '@huojia/contracts';
import type { LabelledFacets } from '../search-engine';
import { countOf, type Aggregates } from './read-facets';

export function readLabelled(aggregates: Aggregates, { facets, ranges }: LabelledSearch): LabelledFacets {
  const buckets = facets.flatMap((_, place) => aggregates[place]?.buckets ?? []);
  const filled = ranges.filter((field) => aggregates[field]?.min != null);
  return {
    counts: buckets
      .map((bucket) => ({ label: JSON.parse(bucket.key) as Label, count: countOf(bucket) }))
      .sort((a, b) => b.count - a.count),
    ranges: Object.fromEntries(filled.map((field) => [field, aggregates[field]])),
  };
}
