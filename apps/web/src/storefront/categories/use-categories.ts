import { effectScope } from 'vue';
import { call } from '../../api/call';
import { useLatest, type Latest } from '../../api/use-latest';
import { toBranches, type Branch, type ListedCategory } from './category-tree';

const load = async (): Promise<Branch[]> =>
  toBranches(await call<ListedCategory[]>('/api/product/getBaseCategoryList'));

let shared: Latest<Branch[]> | undefined;

/** One tree for the whole visit. After a failure, the next component that needs it asks again. */
export function useCategories(): Latest<Branch[]> {
  if (shared?.failure.value) shared.reload();
  // Detached, to outlive the component that asked first.
  return (shared ??= effectScope(true).run(() => useLatest(() => null, load)) as Latest<Branch[]>);
}
