import type { CategoryLevel, CategoryTree } from '@huojia/contracts';
import { call } from '../../api/call';
import type { Choice } from '../forms/choice';

export interface CategoryNode extends Choice {
  level: CategoryLevel;
  /** Its name after those above it. */
  path: string;
  /** The ids from the top down to its own. */
  lineage: number[];
  children: CategoryNode[];
}

interface Branch {
  categoryId: number;
  categoryName: string;
  categoryChild?: Branch[];
}

function toNode(
  { categoryId: id, categoryName: name, categoryChild = [] }: Branch,
  parent?: CategoryNode,
): CategoryNode {
  const lineage = [...(parent?.lineage ?? []), id];
  const path = parent ? `${parent.path} › ${name}` : name;
  const node: CategoryNode = {
    id,
    name,
    level: lineage.length as CategoryLevel,
    path,
    lineage,
    children: [],
  };
  node.children = categoryChild.map((child) => toNode(child, node));
  return node;
}

export async function readCategories(signal: AbortSignal): Promise<CategoryNode[]> {
  return (await call<CategoryTree>('/api/product/getBaseCategoryList', { signal })).map((top) => toNode(top));
}

/** Each before its children. */
export function allCategories(tree: readonly CategoryNode[]): CategoryNode[] {
  return tree.flatMap((node) => [node, ...allCategories(node.children)]);
}

/** Named by their paths, since a name may come again under another parent. */
export function choicesOnLevel(tree: readonly CategoryNode[], level: number): Choice[] {
  return allCategories(tree)
    .filter((node) => node.level === level)
    .map(({ id, path }) => ({ id, name: path }));
}

/** What a filter searches: its name and all those below it. */
export function namesWithin(node: CategoryNode): string {
  return allCategories([node])
    .map(({ name }) => name.toLowerCase())
    .join('\n');
}
