import { fetchBrands } from '../brands/brands-api';
import { fetchCategories, flattenCategories, type CategoryNode } from '../categories/category-tree';
import type { SelectOption } from '../forms/select-option';

/** The API's id for "no brand" in a filter. */
export const NO_BRAND = 0;

/** The brands, and the categories of every level, by which goods are filtered and to which they are moved. */
export interface GoodsLookups {
  brands: SelectOption[];
  categories: CategoryNode[];
}

export async function fetchGoodsLookups(signal: AbortSignal): Promise<GoodsLookups> {
  const [brands, tree] = await Promise.all([fetchBrands(signal), fetchCategories(signal)]);
  return { brands, categories: flattenCategories(tree) };
}
