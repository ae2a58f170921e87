import type { AttributeSetting, FacetSettings, SearchResult } from '@huojia/contracts';
import { uniqBy } from 'es-toolkit';
import { fetchAttributes } from '../attributes/attributes-api';
import { fromCategoryKey, toCategoryKey } from '../categories/category-key';
import type { SelectOption } from '../forms/select-option';
import { searchShop } from '../saved-search/search-shop';
import { staffRequest } from '../session/session';

/** What the facets page needs for one category, or for the default that pages without a setting use. */
export interface FacetPage {
  categoryKey: string;
  settings: AttributeSetting[];
  /** Every attribute that can be set, under its own name. Those that the page's goods have come first. */
  attributes: SelectOption[];
  /** What shoppers are offered now. */
  listed: SearchResult['attrsList'];
}

export async function fetchFacetSettings(
  categoryKey: string,
  signal?: AbortSignal,
): Promise<AttributeSetting[]> {
  const saved = await staffRequest<FacetSettings[]>('list/facets', { signal });
  return saved.find((each) => toCategoryKey(each) === categoryKey)?.attributes ?? [];
}

export async function fetchFacetPage(
  { categoryKey, idPath }: { categoryKey: string; idPath: readonly number[] },
  signal: AbortSignal,
): Promise<FacetPage> {
  const search = { ...fromCategoryKey(categoryKey), groupBy: 'spu', pageSize: 1 };
  const [settings, shown, all, ofCategory, shopWide] = await Promise.all([
    fetchFacetSettings(categoryKey, signal),
    searchShop(search, signal),
    searchShop({ ...search, facets: 'all' }, signal),
    idPath.length > 0 ? fetchAttributes(idPath, signal) : [],
    fetchAttributes([], signal),
  ]);
  // A search leaves out hidden attributes and uses their new names, so the catalogue's names are preferred.
  const ownNames = new Map([...ofCategory, ...shopWide].map(({ id, attrName }) => [id, attrName]));
  const attributes = [
    ...all.attrsList.map(({ attrId: id, attrName }) => ({ id, name: ownNames.get(id) ?? attrName })),
    ...[...ownNames].map(([id, name]) => ({ id, name })),
  ];
  return {
    categoryKey,
    settings,
    attributes: uniqBy(attributes, ({ id }) => id),
    listed: shown.attrsList,
  };
}
