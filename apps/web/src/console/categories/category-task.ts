import type { CategoryNode } from './category-tree';

export type CategoryTask =
  { kind: 'create'; parent?: CategoryNode } | { kind: 'edit' | 'merge' | 'delete'; category: CategoryNode };
