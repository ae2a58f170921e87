import { SKUS_PER_SITEMAP, type OnSaleSummary, type SkuId, type SkuUpdateTime } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { idsOf } from '../database/row';

const PAGE_SIZE = 5000;
/** Plain SQL can store larger ids, which no route accepts and no JSON number holds. */
const MAX_ID = Number.MAX_SAFE_INTEGER;

/** Selects the rows of `sku_info k` that are on sale, after the id in its one parameter. */
export const ON_SALE_AFTER = `k.id > ? AND k.id <= ${MAX_ID} AND k.is_sale = 1`;

/** Reads which SKUs and categories have a page worth listing in the sitemap. */
@Injectable()
export class OnSaleRepository {
  constructor(private readonly database: Database) {}

  summarise(): Promise<OnSaleSummary> {
    return this.database.snapshot(async (sql) => {
      const rangeStarts: SkuId[] = [];
      let skuCount = 0;
      for (let after = 0; ;) {
        const range = await sql.first<{ first: SkuId; last: SkuId; size: number }>(
          `SELECT MIN(id) AS first, MAX(id) AS last, COUNT(*) AS size
           FROM (SELECT k.id FROM sku_info k WHERE ${ON_SALE_AFTER} ORDER BY k.id LIMIT ?) ids`,
          [after, SKUS_PER_SITEMAP],
        );
        if (!range?.size) break;
        rangeStarts.push(range.first);
        skuCount += range.size;
        after = range.last;
      }
      // Unlike EXISTS, a subquery with a limit is never rewritten as a join that reads every SKU.
      const categories = await sql.rows<{ id: number }>(
        `SELECT c.id FROM base_category3 c
         WHERE c.id <= ${MAX_ID} AND (SELECT 1 FROM sku_info k WHERE k.category3_id = c.id AND k.is_sale = 1 LIMIT 1)
         ORDER BY c.id`,
      );
      return { skuCount, rangeStarts, category3Ids: idsOf(categories) };
    });
  }

  async findUpdateTimesAfter(skuId: SkuId): Promise<SkuUpdateTime[]> {
    const rows = await this.database.rows<{ id: SkuId; updateTime: Date }>(
      `SELECT k.id, k.update_time AS updateTime FROM sku_info k WHERE ${ON_SALE_AFTER} ORDER BY k.id LIMIT ?`,
      [skuId, PAGE_SIZE],
    );
    // Plain SQL may store MySQL's zero date, which the driver returns as an invalid Date.
    return rows.map(({ id, updateTime }) => ({
      id,
      updateTime: updateTime.getTime() ? updateTime.toISOString() : null,
    }));
  }
}
