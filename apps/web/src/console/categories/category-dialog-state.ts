import type { CategoryNode } from './category-tree';

export type CategoryDialogState =
  { kind: 'create'; parent?: CategoryNode } | { kind: 'edit' | 'merge' | 'delete'; category: CategoryNode };
