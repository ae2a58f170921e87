import type { CategoryLevel, CategoryTree } from '@huojia/contracts';
import { request } from '../../api/client';
import type { SelectOption } from '../forms/select-option';

export interface CategoryNode extends SelectOption {
  level: CategoryLevel;
  /** The full name, such as "Appliances › Kitchen › Kettles". */
  path: string;
  /** The ids from the top-level category down to this one. */
  idPath: number[];
  children: CategoryNode[];
}

interface CategoryResponse {
  categoryId: number;
  categoryName: string;
  categoryChild?: CategoryResponse[];
}

function toNode(
  { categoryId: id, categoryName: name, categoryChild = [] }: CategoryResponse,
  parent?: CategoryNode,
): CategoryNode {
  const idPath = [...(parent?.idPath ?? []), id];
  const path = parent ? `${parent.path} › ${name}` : name;
  const node: CategoryNode = {
    id,
    name,
    level: idPath.length as CategoryLevel,
    path,
    idPath,
    children: [],
  };
  node.children = categoryChild.map((child) => toNode(child, node));
  return node;
}

export async function fetchCategories(signal?: AbortSignal): Promise<CategoryNode[]> {
  return (await request<CategoryTree>('/api/product/getBaseCategoryList', { signal })).map((top) =>
    toNode(top),
  );
}

/** Flattens the tree, with each category before its children. */
export function flattenCategories(tree: readonly CategoryNode[]): CategoryNode[] {
  return tree.flatMap((node) => [node, ...flattenCategories(node.children)]);
}

/**
 * Select options for one level. They are labelled with full paths, because a name can repeat under different parents.
 */
export function categoryOptions(tree: readonly CategoryNode[], level: number): SelectOption[] {
  return flattenCategories(tree)
    .filter((node) => node.level === level)
    .map(({ id, path }) => ({ id, name: path }));
}

/** The text that the filter matches against: the names of the category and all of its descendants. */
export function subtreeText(node: CategoryNode): string {
  return flattenCategories([node])
    .map(({ name }) => name.toLowerCase())
    .join('\n');
}
