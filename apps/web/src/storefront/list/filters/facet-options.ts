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
  return attrValueList.map((value, place) => ({ key: value, label: value, count: counts[place] ?? 0 }));
}

/** Those already shown keep their order, so that ticking moves nothing. Others follow, the commonest first. */
export function inSteadyOrder(facets: readonly AttributeFacet[], shown: readonly number[]): AttributeFacet[] {
  const placeOf = ({ attrId }: AttributeFacet): number =>
    shown.includes(attrId) ? shown.indexOf(attrId) : shown.length;
  return sortBy(
    facets.filter(({ attrName }) => attrName !== ''),
    [placeOf, ({ counts }) => Number(counts.length < 2), ({ counts }) => -sum(counts)],
  );
}
