import type { AttributeFacet, BrandFacet } from '@huojia/contracts';
import { sortBy, sum } from 'es-toolkit';

export interface FacetOption<Key> {
  key: Key;
  label: string;
  count: number;
}

export function brandOptions(brands: readonly BrandFacet[]): FacetOption<number>[] {
  return brands.flatMap(({ tmId, tmName, count }) => (tmName ? { key: tmId, label: tmName, count } : []));
}

export function valueOptions({ attrValueList, counts }: AttributeFacet): FacetOption<string>[] {
  return attrValueList.map((value, index) => ({ key: value, label: value, count: counts[index] ?? 0 }));
}

/**
 * Sorts attribute facets. Those already on the page keep their order, so that checking a box moves nothing. New ones
 * follow, the most common first, except that those with only one value go last.
 */
export function sortFacetsStably(
  facets: readonly AttributeFacet[],
  previousOrder: readonly number[],
): AttributeFacet[] {
  const previousIndex = ({ attrId }: AttributeFacet): number =>
    previousOrder.includes(attrId) ? previousOrder.indexOf(attrId) : previousOrder.length;
  return sortBy(
    facets.filter(({ attrName }) => attrName !== ''),
    [previousIndex, ({ counts }) => Number(counts.length < 2), ({ counts }) => -sum(counts)],
  );
}
