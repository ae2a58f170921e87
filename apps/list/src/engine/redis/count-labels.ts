import type { Label, LabelledSearch } from '@huojia/contracts';
import { MAX_WILDCARD_VALUES } from '../facets';
import { labelsOf, type IndexedGoods } from '../indexed-goods';
import type { LabelledFacets } from '../search-engine';
import { numberOf } from '../selections';
import { commonest, TermCounts } from './term-counts';

export function countLabels(
  hits: readonly IndexedGoods[],
  { facets, valuesPerFacet, ranges }: LabelledSearch,
  countsProducts: boolean,
): LabelledFacets {
  const byAttribute = new Map<string, TermCounts<Label>>();
  for (const goods of facets.length > 0 ? hits : []) {
    for (const label of labelsOf(goods)) {
      const values = byAttribute.get(label[0]) ?? new TermCounts(countsProducts);
      byAttribute.set(label[0], values);
      values.add(label[1], goods.spuId, () => label);
    }
  }
  const counts = facets.flatMap((facet) => {
    if (!facet.endsWith('*')) return commonest(byAttribute.get(facet)?.all() ?? [], valuesPerFacet);
    const named = [...byAttribute].filter(([attribute]) => attribute.startsWith(facet.slice(0, -1)));
    return commonest(
      named.flatMap(([, values]) => values.all()),
      MAX_WILDCARD_VALUES,
    );
  });
  const spans = (hits.length > 0 ? ranges : []).map((field) => {
    let [min, max, sum] = [Infinity, -Infinity, 0];
    for (const goods of hits) {
      const number = numberOf(goods, field);
      [min, max, sum] = [Math.min(min, number), Math.max(max, number), sum + number];
    }
    return [field, { min, max, sum, avg: sum / hits.length }] as const;
  });
  return {
    counts: counts.map(({ term, count }) => ({ label: term, count })).sort((a, b) => b.count - a.count),
    ranges: Object.fromEntries(spans),
  };
}
