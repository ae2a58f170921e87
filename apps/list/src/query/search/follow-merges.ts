import type { SearchParam } from '@huojia/contracts';
import { uniq, uniqBy } from 'es-toolkit';
import { nextCategoryLevel } from '../../engine/facets';
import { mergedIdKeyOf, type MergedField } from '../../merchandising/merged-id.entity';

const CATEGORY_FIELDS = ['category1Id', 'category2Id', 'category3Id'] as const;

/** Replaces the ids of brands and categories that were merged away, so that an old link still finds their goods. */
export function followMerges(param: SearchParam, mergedIds: ReadonlyMap<string, number>): SearchParam {
  if (mergedIds.size === 0) return param;
  const follow = (field: MergedField, id: number): number => mergedIds.get(mergedIdKeyOf(field, id)) ?? id;
  const brands = param.brands.map((brand) => ({ ...brand, id: follow('tmId', brand.id) }));
  const followed = { ...param, brands: uniqBy(brands, ({ id }) => id) };
  for (const field of CATEGORY_FIELDS) {
    const id = param[field];
    if (id !== undefined) followed[field] = follow(field, id);
  }
  const subcategoryField = CATEGORY_FIELDS[(nextCategoryLevel(param) ?? 3) - 1] ?? 'category3Id';
  followed.subcategoryIds &&= uniq(followed.subcategoryIds.map((id) => follow(subcategoryField, id)));
  return followed;
}
