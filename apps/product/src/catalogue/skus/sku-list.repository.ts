import {
  LOW_STOCK,
  type SkuConditions,
  type SkuFilter,
  type SkuId,
  type StockLevel,
} from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { idsOf } from '../../database/row';
import { HAS_SAFE_ID } from '../../database/safe-ids';
import { isIn, joinConditions, type Condition } from '../sku-keywords/keyword-condition';
import { SkuKeywordsRepository, SKUS_BY_LIST_INDEX } from '../sku-keywords/sku-keywords.repository';

const MAX_MATCHES = 10_000;

const ORDERS = { newest: 'id DESC', bestSelling: 'sale_count DESC, id DESC' } as const;
const STOCK_LEVELS: Record<StockLevel, string> = {
  inStock: '(stock IS NULL OR stock > 0)',
  low: `stock BETWEEN 1 AND ${LOW_STOCK}`,
  soldOut: 'stock <= 0',
  untracked: 'stock IS NULL',
};

interface PageOfIds {
  skuIds: SkuId[];
  total: number;
  capped: boolean;
}

/** Finds the SKUs of the staff's list. Of `sku_info` it reads only the covering index `sku_list`. */
@Injectable()
export class SkuListRepository {
  constructor(
    private readonly database: Database,
    private readonly keywords: SkuKeywordsRepository,
  ) {}

  async findIds({ order = 'newest', ...filter }: SkuFilter, skip: number, size: number): Promise<PageOfIds> {
    const where = await this.toCondition(filter);
    if (filter.keyword === undefined) {
      const [skuIds, total] = await Promise.all([
        this.selectIds(where, ORDERS[order], skip, size),
        this.count(where),
      ]);
      return { skuIds, total, capped: false };
    }
    // One scan yields both the page and the total, and ends early for a common word.
    const found = await this.selectIds(where, ORDERS[order], 0, MAX_MATCHES + 1);
    const skuIds = found.slice(0, MAX_MATCHES);
    return {
      skuIds: skuIds.slice(skip, skip + size),
      total: skuIds.length,
      capped: found.length > MAX_MATCHES,
    };
  }

  /** Unlike a page of the list, it goes past a keyword's first 10,000 matches. */
  async findAllIds(filter: SkuConditions, limit: number): Promise<SkuId[]> {
    const where = joinConditions('AND', [await this.toCondition(filter), { text: HAS_SAFE_ID, values: [] }]);
    return this.selectIds(where, ORDERS.newest, 0, limit);
  }

  private async selectIds(where: Condition, order: string, skip: number, size: number): Promise<SkuId[]> {
    return idsOf(
      await this.database.rows<{ id: SkuId }>(
        `SELECT id FROM ${SKUS_BY_LIST_INDEX} WHERE ${where.text} ORDER BY ${order} LIMIT ?, ?`,
        [...where.values, skip, size],
      ),
    );
  }

  private async count({ text, values }: Condition): Promise<number> {
    const statement = `SELECT COUNT(*) AS total FROM ${SKUS_BY_LIST_INDEX} WHERE ${text}`;
    return (await this.database.first<{ total: number }>(statement, values))?.total ?? 0;
  }

  private async toCondition(filter: SkuConditions): Promise<Condition> {
    const { keyword, isSale, tmId, stock } = filter;
    const conditions = [isIn('is_sale', isSale === undefined ? [0, 1] : [Number(isSale)])];
    if (tmId !== undefined) conditions.push({ text: 'tm_id <=> ?', values: [tmId === 0 ? null : tmId] });
    if (stock !== undefined) conditions.push({ text: STOCK_LEVELS[stock], values: [] });
    for (const level of [1, 2, 3] as const) {
      const categoryId = filter[`category${level}Id`];
      if (categoryId !== undefined)
        conditions.push(isIn('category3_id', await this.findLeafIds(level, categoryId)));
    }
    if (keyword !== undefined) conditions.push(await this.keywords.toCondition(keyword));
    return joinConditions('AND', conditions);
  }

  private async findLeafIds(level: number, categoryId: number): Promise<number[]> {
    return idsOf(
      await this.database.rows<{ id: number }>(
        `SELECT id FROM base_category_view WHERE category${level}_id = ?`,
        [categoryId],
      ),
    );
  }
}
