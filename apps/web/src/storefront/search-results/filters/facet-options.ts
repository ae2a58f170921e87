import type { AttributeFacet, BrandFacet } from '@huojia/contracts';

export interface FacetOption<Key> {
  key: Key;
  label: string;
  count?: number;
}

export function brandOptions(brands: readonly BrandFacet[]): FacetOption<number>[] {
  return brands.flatMap(({ tmId, tmName, count }) => (tmName ? { key: tmId, label: tmName, count } : []));
}

export function valueOptions({ attrValueList, counts }: AttributeFacet): FacetOption<string>[] {
  return attrValueList.map((value, index) => ({ key: value, label: value, count: counts[index] ?? 0 }));
}
