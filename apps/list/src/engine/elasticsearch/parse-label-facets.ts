import type { Label, LabelledSearch } from '@huojia/contracts';
import { uniqBy } from 'es-toolkit';
import { keyOfLabel } from '../attribute-terms';
import { mergeSpellings, type Merged } from '../merge-spellings';
import type { LabelFacets } from '../search-engine';
import { encodeLabel } from './labels';
import { countOf, type Aggregates } from './parse-facets';

/** These two read the results of `labelAggregations`. */
export function parseLabelCounts(
  aggregates: Aggregates,
  { facets }: LabelledSearch,
): Merged<LabelFacets['counts'][number]>[] {
  // A wildcard and an attribute's own name may both count a label.
  const buckets = uniqBy(
    facets.flatMap((_, index) => aggregates[index]?.buckets ?? []),
    ({ key }) => key,
  );
  return mergeSpellings(
    buckets.map((bucket) => ({ label: JSON.parse(bucket.key) as Label, count: countOf(bucket) })),
    ({ label }) => keyOfLabel(label) ?? encodeLabel(label),
  );
}

export function parseLabelRanges(aggregates: Aggregates, { ranges }: LabelledSearch): LabelFacets['ranges'] {
  const withValues = ranges.filter((field) => aggregates[field]?.min != null);
  return Object.fromEntries(withValues.map((field) => [field, aggregates[field]]));
}
