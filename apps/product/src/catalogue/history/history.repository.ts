import { fromCents, type HistoryQuery, type SkuChange, type SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { currentActor } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { SkuChangeEntity } from './sku-change.entity';
import type { TrackedFields } from './tracked-fields';

type ChangeRow = Omit<SkuChange, 'oldPrice' | 'newPrice' | 'createTime'> & {
  oldPrice: string;
  newPrice: string;
  createTime: Date;
};

/** The history of who changed prices, stock and shelf states. */
@Injectable()
export class HistoryRepository {
  constructor(private readonly database: Database) {}

  /**
   * Records the SKUs whose tracked fields differ, in the transaction that changes them.
   * @param actor for a change that is not the caller's own, such as `sale:12`
   */
  async record(
    sql: Sql,
    skus: readonly { id: SkuId; before: TrackedFields; after: TrackedFields }[],
    actor: string = currentActor() ?? 'service',
  ): Promise<void> {
    const changed = skus.filter(
      ({ before, after }) =>
        before.price !== after.price || before.onSale !== after.onSale || before.stock !== after.stock,
    );
    await sql.insert(
      SkuChangeEntity,
      changed.map(({ id, before, after }) => ({
        skuId: id,
        oldPrice: String(fromCents(before.price)),
        newPrice: String(fromCents(after.price)),
        oldIsSale: Number(before.onSale),
        newIsSale: Number(after.onSale),
        oldStock: before.stock,
        newStock: after.stock,
        actor,
      })),
    );
  }

  async findNewestFirst({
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
