import type { CategoryRef } from '../formats/storefront-paths';
import type { NamedCategory } from './page-head';

interface CategoryNode {
  categoryId: number;
  categoryName: string;
  categoryChild?: CategoryNode[];
}

/** Returns the category after its ancestors, or nothing if there is no such category. */
export function findCategory(
  nodes: readonly CategoryNode[],
  wanted: CategoryRef,
  level = 1,
): NamedCategory[] {
  for (const { categoryId: id, categoryName: name, categoryChild = [] } of nodes) {
    if (level === wanted.level && id === wanted.id) return [{ level, id, name }];
    const below = findCategory(categoryChild, wanted, level + 1);
    if (below.length > 0) return [{ level, id, name }, ...below];
  }
  return [];
}
