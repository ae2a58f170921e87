import type { CategoryView } from '@huojia/contracts';

export interface CategoryChoice {
  /** 1 to 3. Each level numbers its own categories. */
  level: number;
  id: number;
}

export interface Category extends CategoryChoice {
  name: string;
}

export interface Branch extends Category {
  children: Branch[];
}

export interface ListedCategory {
  categoryId: number;
  categoryName: string;
  categoryChild?: ListedCategory[];
}

export function toBranches(listed: readonly ListedCategory[], level = 1): Branch[] {
  return listed.map(({ categoryId, categoryName, categoryChild = [] }) => ({
    level,
    id: categoryId,
    name: categoryName,
    children: toBranches(categoryChild, level + 1),
  }));
}

/** An imported path of under three levels repeats its last name. Such an only child is no choice to offer. */
export function choicesUnder({ name, children }: Branch): Branch[] {
  const [first] = children;
  return children.length === 1 && first?.name === name ? choicesUnder(first) : children;
}

/** From the first level down to the choice, or empty if the tree lacks it. */
export function pathTo(branches: readonly Branch[], choice: CategoryChoice): Category[] {
  for (const { children, ...category } of branches) {
    if (category.level === choice.level && category.id === choice.id) return [category];
    const below = pathTo(children, choice);
    if (below.length > 0) return [category, ...below];
  }
  return [];
}

export function pathOf(goods: Omit<CategoryView, 'id'>): Category[] {
  return [
    { level: 1, id: goods.category1Id, name: goods.category1Name },
    { level: 2, id: goods.category2Id, name: goods.category2Name },
    { level: 3, id: goods.category3Id, name: goods.category3Name },
  ];
}

export function withoutRepeats(path: readonly Category[]): Category[] {
  return path.filter(({ name }, place) => name !== path[place - 1]?.name);
}
