import { computed, effectScope, type ComputedRef } from 'vue';
import { request } from '../../api/client';
import { useAsyncData, type AsyncData } from '../../api/use-async-data';
import { toCategoryTree, withoutEmpty, type CategoryNode, type CategoryResponse } from './category-tree';

/** The menu does without the list of empty categories, so it does not wait long for it. */
const EMPTY_IDS_TIMEOUT_MS = 1500;

interface Categories extends Pick<AsyncData<unknown>, 'error' | 'reload'> {
  /** The categories that have goods on sale. */
  menu: ComputedRef<CategoryNode[] | undefined>;
  /** A link may still lead to an empty category, whose page needs its name. */
  all: ComputedRef<CategoryNode[] | undefined>;
}

async function fetchTrees(): Promise<Record<'menu' | 'all', CategoryNode[]>> {
  const [categories, emptyIds] = await Promise.all([
    request<CategoryResponse[]>('/api/product/getBaseCategoryList'),
    request<number[]>('/api/item/categories/empty', { timeoutMs: EMPTY_IDS_TIMEOUT_MS }).catch(() => []),
  ]);
  const all = toCategoryTree(categories);
  return { all, menu: withoutEmpty(all, new Set(emptyIds)) };
}

function createCategories(): Categories {
  const { data, error, reload } = useAsyncData(fetchTrees);
  return { menu: computed(() => data.value?.menu), all: computed(() => data.value?.all), error, reload };
}

let shared: Categories | undefined;

/**
 * The category tree, fetched once and shared by all components. After an error, the next component that uses it
 * retries.
 */
export function useCategories(): Categories {
  if (shared?.error.value) shared.reload();
  // The scope is detached, so that it outlives the component that first uses it.
  shared ??= effectScope(true).run(createCategories) as Categories;
  return shared;
}
