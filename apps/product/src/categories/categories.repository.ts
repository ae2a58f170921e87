import type { Category, CategoryTree, CategoryView } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';

interface CategoryRow {
  categoryId: number;
  categoryName: string;
  parentId: number;
}

/** For `base_category_view c`. */
export const CATEGORY_PATH_COLUMNS = `
  c.category1_id AS category1Id, c.category1_name AS category1Name,
  c.category2_id AS category2Id, c.category2_name AS category2Name,
  c.category3_id AS category3Id, c.category3_name AS category3Name`;

@Injectable()
export class CategoriesRepository {
  constructor(private readonly database: Database) {}

  async tree(): Promise<CategoryTree> {
    const [first, second, third] = await Promise.all([
      this.level('base_category1', '0'),
      this.level('base_category2', 'category1_id'),
      this.level('base_category3', 'category2_id'),
    ]);
    return first(0).map((top, position) => ({
      index: position + 1,
      ...top,
      categoryChild: second(top.categoryId).map((middle) => ({
        ...middle,
        categoryChild: third(middle.categoryId),
      })),
    }));
  }

  /** Level 0 is above the top. */
  childrenOf(level: 0 | 1 | 2, id: number): Promise<Category[]> {
    if (level === 0) return this.database.rows('SELECT id, name FROM base_category1 ORDER BY id');
    return this.database.rows(
      `SELECT id, name, category${level}_id AS category${level}Id FROM base_category${level + 1} WHERE category${level}_id = ? ORDER BY id`,
      [id],
    );
  }

  async view(category3Id: number): Promise<CategoryView | null> {
    const view = await this.database.first<CategoryView>(
      `SELECT c.id, ${CATEGORY_PATH_COLUMNS} FROM base_category_view c WHERE c.id = ?`,
      [category3Id],
    );
    return view ?? null;
  }

  /** Reads one level, and gives its categories by their parent. */
  private async level(
    table: string,
    parent: string,
  ): Promise<(parentId: number) => Omit<CategoryRow, 'parentId'>[]> {
    const rows = await this.database.rows<CategoryRow>(
      `SELECT id AS categoryId, name AS categoryName, ${parent} AS parentId FROM ${table} ORDER BY id`,
    );
    const byParent = groupBy(rows, ({ parentId }) => parentId);
    return (id) => (byParent[id] ?? []).map(({ parentId, ...category }) => category);
  }
}
