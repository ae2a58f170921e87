import type { Category, CategoryLevel, CategoryView } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { mustExist, type Columns } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import { Category1Entity } from './category1.entity';
import { Category2Entity } from './category2.entity';
import { Category3Entity } from './category3.entity';

/** Where a category is in the tree. The parent of a top-level category is 0. */
export interface CategoryNode {
  name: string;
  parentId: number;
}

/** The columns of a `CategoryPath`, for a query on `base_category_view c`. */
export const CATEGORY_PATH_COLUMNS = `
  c.category1_id AS category1Id, c.category1_name AS category1Name,
  c.category2_id AS category2Id, c.category2_name AS category2Name,
  c.category3_id AS category3Id, c.category3_name AS category3Name`;

const parentExpression = (level: number): string => (level === 1 ? '0' : `category${level - 1}_id`);
const toColumns = (level: number, { name, parentId }: CategoryNode): Columns =>
  level === 1 ? { name } : { name, [parentExpression(level)]: parentId };

/** Each of the three levels of categories has a table of its own. */
@Injectable()
export class CategoriesRepository {
  constructor(
    private readonly database: Database,
    private readonly rows: RowsRepository,
  ) {}

  /** Handwritten, because a shop may have tens of thousands of categories, and they are read about once a second. */
  findLevel(level: CategoryLevel): Promise<(CategoryNode & { id: number })[]> {
    return this.database.rows(
      `SELECT id, name, ${parentExpression(level)} AS parentId FROM base_category${level} ORDER BY id`,
    );
  }

  async findChildren(level: 2 | 3, parentId: number): Promise<Category[]> {
    const order = { id: 'ASC' } as const;
    return level === 2
      ? this.database.repository(Category2Entity).find({ where: { category1Id: parentId }, order })
      : this.database.repository(Category3Entity).find({ where: { category2Id: parentId }, order });
  }

  async findTopLevel(): Promise<Category[]> {
    return this.database.repository(Category1Entity).find({ order: { id: 'ASC' } });
  }

  async findView(category3Id: number): Promise<CategoryView | null> {
    const view = await this.database.first<CategoryView>(
      `SELECT c.id, ${CATEGORY_PATH_COLUMNS} FROM base_category_view c WHERE c.id = ?`,
      [category3Id],
    );
    return view ?? null;
  }

  find(sql: Sql, level: number, id: number): Promise<CategoryNode | undefined> {
    return sql.first(
      `SELECT name, ${parentExpression(level)} AS parentId FROM base_category${level} WHERE id = ?`,
      [id],
    );
  }

  async findIdByName(
    sql: Sql,
    level: CategoryLevel,
    { name, parentId }: CategoryNode,
  ): Promise<number | undefined> {
    const found = await sql.first<{ id: number }>(
      `SELECT id FROM base_category${level} WHERE name = ? AND ${parentExpression(level)} = ?`,
      [name, parentId],
    );
    return found?.id;
  }

  async create(sql: Sql, level: CategoryLevel, node: CategoryNode): Promise<number> {
    return mustExist(await sql.insertRows(`base_category${level}`, [toColumns(level, node)])).insertId;
  }

  update(sql: Sql, level: CategoryLevel, id: number, node: CategoryNode): Promise<void> {
    return this.rows.updateMany(sql, `base_category${level}`, [{ id, columns: toColumns(level, node) }]);
  }
}
