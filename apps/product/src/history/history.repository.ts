import type { HistoryQuery, SkuChange } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';

type ChangeRow = Omit<SkuChange, 'oldPrice' | 'newPrice' | 'createTime'> & {
  oldPrice: string;
  newPrice: string;
  createTime: Date;
};

@Injectable()
export class HistoryRepository {
  constructor(private readonly database: Database) {}

  async newestFirst({
    skuId,
    before = Number.MAX_SAFE_INTEGER,
    limit = 50,
  }: HistoryQuery): Promise<SkuChange[]> {
    const rows = await this.database.rows<ChangeRow>(
      `SELECT h.id, h.sku_id AS skuId, k.sku_name AS skuName, k.sku_code AS skuCode, h.old_price AS oldPrice,
         h.new_price AS newPrice, h.old_is_sale AS oldIsSale, h.new_is_sale AS newIsSale,
         h.old_stock AS oldStock, h.new_stock AS newStock, h.actor, h.create_time AS createTime
       FROM sku_change h LEFT JOIN sku_info k ON k.id = h.sku_id
       WHERE h.id < ? AND (? IS NULL OR h.sku_id = ?) ORDER BY h.id DESC LIMIT ?`,
      [before, skuId ?? null, skuId ?? null, limit],
    );
    return rows.map((row) => ({
      ...row,
      oldPrice: Number(row.oldPrice),
      newPrice: Number(row.newPrice),
      createTime: row.createTime.toISOString(),
    }));
  }
}
