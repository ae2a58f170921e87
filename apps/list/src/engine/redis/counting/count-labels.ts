import type { LabelledSearch } from '@huojia/contracts';
import { uniq } from 'es-toolkit';
import { labelLimitOf } from '../../facets';
import { FIELDS_BY_NAME, type Field } from '../../fields';
import type { LabelFacets } from '../../search-engine';
import { LABELS } from '../columns/term-fields';
import type { Matches } from '../matching/matches';
import { TermCounter } from './count-terms';
import { statsOf } from './stats-of';

/** Computes InstantSearch's facet counts and numeric statistics over the hits. */
export function countLabels(
  hits: Matches,
  { facets, valuesPerFacet, ranges }: LabelledSearch,
  countsProducts: boolean,
): LabelFacets {
  const counter = new TermCounter(hits, LABELS, countsProducts);
  const all = facets.length > 0 ? counter.count() : [];
  const spellings = facets.flatMap((facet) =>
    all
      .filter(({ term: [attribute] }) =>
        facet.endsWith('*') ? attribute.startsWith(facet.slice(0, -1)) : attribute === facet,
      )
      .slice(0, labelLimitOf(facet, valuesPerFacet)),
  );
  // A wildcard and an attribute's own name may both count a label.
  const counts = counter.mergeSpellings(uniq(spellings));
  const stats = (hits.length > 0 ? ranges : []).map(
    (field) => [field, statsOf(hits, (FIELDS_BY_NAME[field] as Field).key)] as const,
  );
  return {
    counts: counts.map(({ term, count }) => ({ label: term, count })).sort((a, b) => b.count - a.count),
    ranges: Object.fromEntries(stats),
  };
}
