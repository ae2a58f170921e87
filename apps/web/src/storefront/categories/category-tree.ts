import type { CategoryView } from '@huojia/contracts';
import type { CategoryRef } from '../search/search-state';

export interface Category extends CategoryRef {
  name: string;
}

export interface CategoryNode extends Category {
  children: CategoryNode[];
}

export interface CategoryResponse {
  categoryId: number;
  categoryName: string;
  categoryChild?: CategoryResponse[];
}

export function toCategoryTree(categories: readonly CategoryResponse[], level = 1): CategoryNode[] {
  return categories.map(({ categoryId, categoryName, categoryChild = [] }) => ({
    level,
    id: categoryId,
    name: categoryName,
    children: toCategoryTree(categoryChild, level + 1),
  }));
}

/** Drops the given third-level categories, and each category that then has none beneath it. */
export function withoutEmpty(nodes: readonly CategoryNode[], emptyIds: ReadonlySet<number>): CategoryNode[] {
  return nodes
    .map((node) => ({ ...node, children: withoutEmpty(node.children, emptyIds) }))
    .filter(({ level, id, children }) => (level === 3 ? !emptyIds.has(id) : children.length > 0));
}

/**
 * The children to show in a menu. An import pads a path of fewer than three levels by repeating its last name, so an
 * only child with its parent's name is skipped.
 */
export function visibleChildren({ name, children }: CategoryNode): CategoryNode[] {
  const [first] = children;
  return children.length === 1 && first?.name === name ? visibleChildren(first) : children;
}

/** Returns the path from the top level down to the target, or an empty path if the tree does not contain it. */
export function findCategoryPath(nodes: readonly CategoryNode[], target: CategoryRef): Category[] {
  for (const { children, ...category } of nodes) {
    if (category.level === target.level && category.id === target.id) return [category];
    const subpath = findCategoryPath(children, target);
    if (subpath.length > 0) return [category, ...subpath];
  }
  return [];
}

export function categoryPathOf(goods: Omit<CategoryView, 'id'>): Category[] {
  return [
    { level: 1, id: goods.category1Id, name: goods.category1Name },
    { level: 2, id: goods.category2Id, name: goods.category2Name },
    { level: 3, id: goods.category3Id, name: goods.category3Name },
  ];
}

/** Drops each level that repeats its parent's name, as the levels that an import adds to pad a short path do. */
export function dedupePath(path: readonly Category[]): Category[] {
  return path.filter(({ name }, index) => name !== path[index - 1]?.name);
}
