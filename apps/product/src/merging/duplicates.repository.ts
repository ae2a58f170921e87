import type { CategoryLevel, DuplicateCandidate, Duplicates } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { orderBy } from 'es-toolkit';
import { brandKeys, categoryKeys, groupLookalikes } from './lookalikes';

interface Named {
  id: number;
  name: string;
}

const CATEGORIES: Record<CategoryLevel, string> = {
  1: "SELECT id, name, 0 AS parentId, '' AS parentPath FROM base_category1",
  2: `SELECT c.id, c.name, p.id AS parentId, p.name AS parentPath
      FROM base_category2 c JOIN base_category1 p ON p.id = c.category1_id`,
  3: `SELECT id, category3_name AS name, category2_id AS parentId,
        CONCAT(category1_name, ' > ', category2_name) AS parentPath FROM base_category_view`,
};

@Injectable()
export class DuplicatesRepository {
  constructor(private readonly database: Database) {}

  async find(): Promise<Duplicates> {
    const brands = await this.database.rows<Named>(
      'SELECT id, tm_name AS name FROM base_trademark ORDER BY id',
    );
    const brandGroups = groupLookalikes(brands, ({ id, name }) => brandKeys(name, id));
    const duplicates: Duplicates = {
      brands: await this.counted(
        brandGroups,
        'SELECT tm_id AS id, COUNT(*) AS count FROM sku_info WHERE tm_id IN (?) GROUP BY 1',
      ),
      categories: [],
    };
    for (const level of [1, 2, 3] as const) {
      const categories = await this.database.rows<Named & { parentId: number; parentPath: string }>(
        CATEGORIES[level],
      );
      // Among siblings only: 配件 is rightly under both 手机 and 相机.
      const groups = groupLookalikes(categories, ({ id, name, parentId }) =>
        categoryKeys(name, id).map((key) => key && `${parentId} ${key}`),
      );
      const counted = await this.counted(
        groups,
        `SELECT c.category${level}_id AS id, COUNT(*) AS count FROM base_category_view c
         JOIN sku_info k ON k.category3_id = c.id WHERE c.category${level}_id IN (?) GROUP BY 1`,
      );
      for (const [index, members] of counted.entries())
        duplicates.categories.push({ level, parentPath: groups[index]?.[0]?.parentPath ?? '', members });
    }
    return duplicates;
  }

  private async counted(groups: readonly Named[][], query: string): Promise<DuplicateCandidate[][]> {
    const rows = await this.database.rowsIn<{ id: number; count: number }>(
      query,
      groups.flat().map(({ id }) => id),
    );
    const counts = new Map(rows.map(({ id, count }) => [id, count]));
    return groups.map((group) =>
      orderBy(
        group.map(({ id, name }) => ({ id, name, skuCount: counts.get(id) ?? 0 })),
        ['skuCount'],
        ['desc'],
      ),
    );
  }
}
