import type { SelectOption } from '../forms/select-option';
import { fetchCategories, flattenCategories, type CategoryNode } from './category-tree';

/** How searches, rules and facet settings name a category. */
export type CategoryIds = Partial<Record<`category${1 | 2 | 3}Id`, number>>;

/** Its `id` is the category's key. */
export type CategoryChoice = SelectOption<string> & Pick<CategoryNode, 'idPath'>;

/** Returns the deepest category's level and id, such as `3-61`, because ids repeat between levels. It is '' for none. */
export function toCategoryKey(ids: Partial<Record<keyof CategoryIds, unknown>>): string {
  const level = ([3, 2, 1] as const).find((each) => ids[`category${each}Id`]);
  return level ? `${level}-${Number(ids[`category${level}Id`])}` : '';
}

export function fromCategoryKey(key: string): CategoryIds {
  const [, level, id] = /^([123])-(\d{1,15})$/.exec(key) ?? [];
  return level ? { [`category${level}Id`]: Number(id) } : {};
}

/** Fetches the categories of all levels, each named by its full path. */
export async function fetchCategoryChoices(signal: AbortSignal): Promise<CategoryChoice[]> {
  return flattenCategories(await fetchCategories(signal)).map(({ level, id, path, idPath }) => ({
    id: `${level}-${id}`,
    name: path,
    idPath,
  }));
}
