import { effectScope } from 'vue';
import { request } from '../../api/client';
import { useAsyncData, type AsyncData } from '../../api/use-async-data';
import { toCategoryTree, type CategoryNode, type CategoryResponse } from './category-tree';

const fetchTree = async (): Promise<CategoryNode[]> =>
  toCategoryTree(await request<CategoryResponse[]>('/api/product/getBaseCategoryList'));

let shared: AsyncData<CategoryNode[]> | undefined;

/**
 * The category tree, fetched once and shared by all components. After an error, the next component that uses it
 * retries.
 */
export function useCategories(): AsyncData<CategoryNode[]> {
  if (shared?.error.value) shared.reload();
  // The scope is detached, so that it outlives the component that first uses it.
  shared ??= effectScope(true).run(() => useAsyncData(fetchTree)) as AsyncData<CategoryNode[]>;
  return shared;
}
