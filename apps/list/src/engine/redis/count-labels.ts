import type { Label, LabelledSearch } from '@huojia/contracts';
import { uniq } from 'es-toolkit';
import { keyOfLabel } from '../attribute-terms';
import { labelLimitOf } from '../facets';
import { numberOf } from '../goods-filters';
import { labelsOf, type IndexedGoods } from '../indexed-goods';
import type { LabelFacets } from '../search-engine';
import { countByValue, mostFrequent, TermCounts } from './term-counts';

/** Computes InstantSearch's facet counts and numeric statistics over the hits. */
export function countLabels(
  hits: readonly IndexedGoods[],
  { facets, valuesPerFacet, ranges }: LabelledSearch,
  countsProducts: boolean,
): LabelFacets {
  const byAttribute = new Map<string, TermCounts<Label>>();
  for (const goods of facets.length > 0 ? hits : []) {
    for (const label of labelsOf(goods)) {
      const values = byAttribute.get(label[0]) ?? new TermCounts(countsProducts);
      byAttribute.set(label[0], values);
      values.add(label[1], goods.spuId, () => label);
    }
  }
  const spellings = facets.flatMap((facet) => {
    const named = [...byAttribute].filter(([attribute]) =>
      facet.endsWith('*') ? attribute.startsWith(facet.slice(0, -1)) : attribute === facet,
    );
    return mostFrequent(
      named.flatMap(([, values]) => values.all()),
      labelLimitOf(facet, valuesPerFacet),
    );
  });
  // A wildcard and an attribute's own name may both count a label.
  const counts = countByValue(uniq(spellings), (label) => keyOfLabel(label) ?? JSON.stringify(label));
  const stats = (hits.length > 0 ? ranges : []).map((field) => {
    let min = Infinity;
    let max = -Infinity;
    let sum = 0;
    for (const goods of hits) {
      const number = numberOf(goods, field);
      min = Math.min(min, number);
      max = Math.max(max, number);
      sum += number;
    }
    return [field, { min, max, sum, avg: sum / hits.length }] as const;
  });
  return {
    counts: counts.map(({ term, count }) => ({ label: term, count })).sort((a, b) => b.count - a.count),
    ranges: Object.fromEntries(stats),
  };
}
