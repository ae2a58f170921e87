import type { CategoryLevel } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { NamedRow } from '../../database/row';

type CategoryWithParent = NamedRow & { parentId: number; parentPath: string };

const CATEGORY_QUERIES: Record<CategoryLevel, string> = {
  1: "SELECT id, name, 0 AS parentId, '' AS parentPath FROM base_category1",
  2: `SELECT c.id, c.name, p.id AS parentId, p.name AS parentPath
      FROM base_category2 c JOIN base_category1 p ON p.id = c.category1_id`,
  3: `SELECT id, category3_name AS name, category2_id AS parentId,
        CONCAT(category1_name, ' > ', category2_name) AS parentPath FROM base_category_view`,
};

/** The queries behind the report of duplicate brands and categories. */
@Injectable()
export class DuplicatesRepository {
  constructor(private readonly database: Database) {}

  findCategories(level: CategoryLevel): Promise<CategoryWithParent[]> {
    return this.database.rows(CATEGORY_QUERIES[level]);
  }

  countSkusByBrand(ids: readonly number[]): Promise<Map<number, number>> {
    return this.count(
      'SELECT tm_id AS id, COUNT(*) AS count FROM sku_info WHERE tm_id IN (?) GROUP BY 1',
      ids,
    );
  }

  countSkusByCategory(level: CategoryLevel, ids: readonly number[]): Promise<Map<number, number>> {
    return this.count(
      `SELECT c.category${level}_id AS id, COUNT(*) AS count FROM base_category_view c
       JOIN sku_info k ON k.category3_id = c.id WHERE c.category${level}_id IN (?) GROUP BY 1`,
      ids,
    );
  }

  private async count(query: string, ids: readonly number[]): Promise<Map<number, number>> {
    const rows = await this.database.rowsIn<{ id: number; count: number }>(query, ids);
    return new Map(rows.map(({ id, count }) => [id, count]));
  }
}
