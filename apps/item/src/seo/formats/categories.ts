/** An import pads a path of fewer than three levels by repeating its last name. Search engines are not shown that. */
import type { CategoryRef } from './storefront-paths';

export interface NamedCategory extends CategoryRef {
  name: string;
}

/** The path to each category's canonical page, by `categoryKey`. */
export type CategoryPaths = ReadonlyMap<string, NamedCategory[]>;

interface CategoryNode {
  categoryId: number;
  categoryName: string;
  categoryChild?: CategoryNode[];
}

export const categoryKey = ({ level, id }: CategoryRef): string => `${level}:${id}`;

/** An only child with its parent's name has the same page as the parent, so its path ends there. */
export function canonicalCategoryPaths(tree: readonly CategoryNode[]): CategoryPaths {
  const paths = new Map<string, NamedCategory[]>();
  const visit = (nodes: readonly CategoryNode[], level: number, above: NamedCategory[]): void => {
    for (const { categoryId: id, categoryName: name, categoryChild = [] } of nodes) {
      const isPadding = nodes.length === 1 && name === above.at(-1)?.name;
      const path = isPadding ? above : [...above, { level, id, name }];
      paths.set(categoryKey({ level, id }), path);
      visit(categoryChild, level + 1, path);
    }
  };
  visit(tree, 1, []);
  return paths;
}

/** For a path whose categories' siblings are not known. */
export function withoutRepeats<Named extends { name: string }>(path: readonly Named[]): Named[] {
  return path.filter(({ name }, index) => name !== path[index - 1]?.name);
}

export function describeCategoryPath(path: readonly { name: string }[]): string {
  return withoutRepeats(path)
    .map(({ name }) => name)
    .join(' > ');
}
